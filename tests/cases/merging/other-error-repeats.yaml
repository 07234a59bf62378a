# An error that goes on repeating below another is not hidden in it.
errors:
  - cause: the metrics server refused a batch of 64 points
  - cause: the lease has expired
    count: 2
log: |2
  2025-03-01 10:00:00,120 ERROR the metrics server refused a batch of 64 points
  2025-03-01 10:00:00,220 INFO heartbeat sent
  2025-03-01 10:00:01,120 ERROR the lease has expired
  2025-03-01 10:00:01,220 INFO heartbeat sent
  2025-03-01 10:00:02,120 ERROR the lease has expired
  2025-03-01 10:00:02,220 INFO heartbeat sent
  2025-03-01 10:00:03,120 ERROR the lease has expired
  2025-03-01 10:00:03,220 INFO heartbeat sent
  2025-03-01 10:00:04,120 ERROR the lease has expired
