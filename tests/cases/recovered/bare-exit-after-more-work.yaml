errors:
  - cause: quota table
log: |2
  2025-03-01 10:00:00,000 ERROR job: the quota table has no row for this tenant
  2025-03-01 10:00:00,000 INFO job: report page 1
  2025-03-01 10:00:00,000 INFO job: report page 2
  2025-03-01 10:00:00,000 INFO job: report page 3
  2025-03-01 10:00:00,000 INFO job: report page 4
  2025-03-01 10:00:00,000 INFO job: report page 5
  2025-03-01 10:00:00,000 INFO job: report page 6
  2025-03-01 10:00:00,000 INFO job: report page 7
  2025-03-01 10:00:00,000 INFO job: report page 8
  2025-03-01 10:00:00,000 INFO job: report page 9
  2025-03-01 10:00:00,000 INFO job: report page 10
  2025-03-01 10:00:00,000 INFO job: report page 11
  2025-03-01 10:00:00,000 INFO job: report page 12
  2025-03-01 10:00:00,000 INFO job: report page 13
  2025-03-01 10:00:00,000 INFO job: report page 14
  2025-03-01 10:00:00,000 INFO job: report page 15
  make: *** [Makefile:9: job] Error 1
