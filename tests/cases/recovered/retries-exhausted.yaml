errors:
  - cause: refused
    count: 3
log: |2
  2025-03-01 10:00:00,001 ERROR db: attempt 1: connection refused by 10.0.0.4, retrying in 1s
  2025-03-01 10:00:01,001 ERROR db: attempt 2: connection refused by 10.0.0.4, retrying in 2s
  2025-03-01 10:00:03,001 ERROR db: attempt 3: connection refused by 10.0.0.4, retrying in 4s
  2025-03-01 10:00:07,001 ERROR db: giving up
