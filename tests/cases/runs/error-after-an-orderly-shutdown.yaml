errors: []
outcome: unknown
log: |2
  2025-03-01 10:00:00,000 INFO engine: Shutdown complete
  2025-03-01 10:00:00,000 ERROR the client found its socket closed
