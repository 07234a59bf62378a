errors:
  - cause: low on resource
    diagnosis: launchers.pod-evicted
log: |2
  Status:       Failed
  Reason:       Evicted
  Message:      The node was low on resource: memory.
