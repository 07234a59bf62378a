errors:
  - cause: lane table
log: |2
  loading model
  lane table is corrupt at entry 4
  Aborted (core dumped)
