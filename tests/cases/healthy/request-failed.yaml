errors: []
log: |2
  ERROR:    Exception in ASGI application
  Traceback (most recent call last):
    File "a.py", line 4, in h
      q["x"]
  KeyError: 'x'
  INFO:     127.0.0.1:4120 - "GET /a/1 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/2 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/3 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/4 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/5 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/6 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/7 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/8 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/9 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/10 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/11 HTTP/1.1" 200 OK
  INFO:     127.0.0.1:4120 - "GET /a/12 HTTP/1.1" 200 OK
  INFO:     Shutting down
  INFO:     Application shutdown complete.
  INFO:     Finished server process [1]
