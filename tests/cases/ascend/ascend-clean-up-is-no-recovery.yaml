errors:
  - cause: row pitch
log: |2
  Traceback (most recent call last):
    File "t.py", line 4, in <module>
      f()
  RuntimeError: row pitch 20 is not supported by this chip
  [ERROR] 2025-03-01-10:00:00 (PID:41, Device:0, RankID:-1) ERR99999 UNKNOWN application exception
  [INFO] RUNTIME(41,python):2025-03-01-10:00:00.123.459 [api.cc:12] 41 StreamDestroy: ok
  [INFO] RUNTIME(41,python):2025-03-01-10:00:00.123.460 [api.cc:13] 41 DeviceReset finished
  [INFO] RUNTIME(41,python):2025-03-01-10:00:00.123.461 [api.cc:14] 41 deconstruct runtime successfully
