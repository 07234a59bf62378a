errors: []
log: |2
  === RUN   TestRecover
  2025/03/01 10:00:00 http: panic serving 127.0.0.1:4120: runtime error: invalid memory address or nil pointer dereference
  --- PASS: TestRecover (0.00s)
  PASS
  ok  	example.org/a	0.01s
