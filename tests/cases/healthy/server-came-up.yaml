errors: []
log: |2
  curl: (7) Failed to connect to localhost port 8080: Connection refused
  waiting for the server
  curl: (7) Failed to connect to localhost port 8080: Connection refused
  waiting for the server
  {"status":"ok"}
  server is ready
