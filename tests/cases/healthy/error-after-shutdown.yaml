errors: []
log: |2
  INFO:     Shutting down
  INFO:     Application shutdown complete.
  ERROR: event loop was closed with one task pending
