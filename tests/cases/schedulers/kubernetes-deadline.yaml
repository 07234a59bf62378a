errors:
  - cause: specified deadline
    diagnosis: launchers.kubernetes-deadline
log: |2
  Status:       Failed
  Reason:       DeadlineExceeded
  Message:      Pod was active on the node longer than the specified deadline
