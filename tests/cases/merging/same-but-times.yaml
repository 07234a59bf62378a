errors:
  - cause: lease
    count: 3
log: |2
  2025-03-01 10:00:00,001 ERROR w: lease 7f3a9c21-1b2c-4d5e-8f90-a1b2c3d4e5f6 expired at 10:00:00 after 31.2s
  2025-03-01 10:00:05,001 ERROR w: lease 0c1d2e3f-aaaa-4bbb-8ccc-d1e2f3a4b5c6 expired at 10:00:05 after 900ms
  2025-03-01 10:00:09,001 ERROR w: lease 9e8d7c6b-1234-4321-8765-0f1e2d3c4b5a expired at 10:00:09 after 2s
