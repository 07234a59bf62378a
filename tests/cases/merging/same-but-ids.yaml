errors:
  - cause: rejected
    count: 3
log: |2
  ERROR: request req-8fK2xQ9z from pod api-7d9f8b6c5-x2k4q was rejected
  ERROR: request req-Zp03LmNa from pod api-7d9f8b6c5-bq7wn was rejected
  ERROR: request req-a7TTy41c from pod api-7d9f8b6c5-9zzhd was rejected
