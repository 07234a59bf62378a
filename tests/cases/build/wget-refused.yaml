errors:
  - cause: 'Connection refused'
log: |2
  --2026-12-25 10:50:00--  http://127.0.0.1:9/weights.bin
  Connecting to 127.0.0.1:9... failed: Connection refused.
