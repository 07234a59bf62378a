errors:
  - cause: libcodec
  - cause: Server exited
log: |2
  Traceback (most recent call last):
    File "/app/serve.py", line 2, in <module>
      import libcodec
  ModuleNotFoundError: No module named 'libcodec'
  E
  ======================================================================
  ERROR: test_ping (__main__.Ping.test_ping)
  ----------------------------------------------------------------------
  Traceback (most recent call last):
    File "/app/test_ping.py", line 9, in test_ping
      wait_for(server)
  RuntimeError: Server exited unexpectedly.

  ----------------------------------------------------------------------
  Ran 1 test in 1.204s

  FAILED (errors=1)
