errors: []
outcome: interrupted
log: |2
  INFO:     10.0.0.4:5110 - "GET /health HTTP/1.1" 200 OK
  INFO:     Shutting down
  ERROR:    the batcher dropped 3 queued requests
  INFO:     Application shutdown complete.
