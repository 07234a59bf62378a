errors:
  - cause: Compilation failed
outcome: failed
log: |2
  2025-03-01 10:00:00,000 INFO placing 9 layers
  2025-03-01 10:00:00,000 INFO Compilation failed: layer 4 has two outputs
