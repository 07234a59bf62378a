errors:
  - cause: quota table
log: |2
  2025-03-01 10:00:00,001 ERROR job: the quota table has no row for this tenant
  2025-03-01 10:00:01,001 INFO job: closing handle 1
  2025-03-01 10:00:01,001 INFO job: closing handle 2
  2025-03-01 10:00:01,001 INFO job: closing handle 3
  2025-03-01 10:00:01,001 INFO job: closing handle 4
  2025-03-01 10:00:01,001 INFO job: closing handle 5
  2025-03-01 10:00:01,001 INFO job: closing handle 6
  2025-03-01 10:00:01,001 INFO job: closing handle 7
  2025-03-01 10:00:01,001 INFO job: closing handle 8
  2025-03-01 10:00:01,001 INFO job: closing handle 9
  2025-03-01 10:00:01,001 INFO job: closing handle 10
  2025-03-01 10:00:01,001 INFO job: closing handle 11
  2025-03-01 10:00:01,001 INFO job: closing handle 12
  2025-03-01 10:00:01,001 INFO job: closing handle 13
  2025-03-01 10:00:01,001 INFO job: closing handle 14
  ##[error]Process completed with exit code 1.
