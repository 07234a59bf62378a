errors:
  - cause: signal 11
  - cause: signal 9
log: |2
  ERROR: worker 4120 died of signal 11
  ERROR: worker 4188 died of signal 9
