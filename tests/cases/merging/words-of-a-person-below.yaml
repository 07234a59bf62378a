errors:
  - cause: No space left
log: |2
  2025-03-01 10:00:00,000 ERROR cannot write the index: No space left on device
  Error: I tried twice and my job dies again
