errors: []
log: |2
  2025-03-01 10:00:00,001 ERROR store: shard 4 is locked, retrying in 2s
  2025-03-01 10:00:02,001 INFO store: shard 4 read
