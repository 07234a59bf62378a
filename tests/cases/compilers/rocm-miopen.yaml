errors:
  - cause: No solver
log: |2
  MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_20.kdb Performance may degrade.
  MIOpen Error: /src/ocl/convolutionocl.cpp:120: No solver fits this problem
  Traceback (most recent call last):
    File "t.py", line 4, in <module>
      m(x)
  RuntimeError: miopenStatusUnknownError
