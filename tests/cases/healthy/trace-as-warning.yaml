errors: []
log: |2
  W0301 10:00:00.123000 41 torch/_dynamo/convert_frame.py:1125] WON'T CONVERT forward m.py line 4
  W0301 10:00:00.123000 41 torch/_dynamo/convert_frame.py:1125] due to:
  W0301 10:00:00.123000 41 torch/_dynamo/convert_frame.py:1125] Traceback (most recent call last):
  W0301 10:00:00.123000 41 torch/_dynamo/convert_frame.py:1125]   File "c.py", line 4, in f
  W0301 10:00:00.123000 41 torch/_dynamo/convert_frame.py:1125]     g()
  W0301 10:00:00.123000 41 torch/_dynamo/convert_frame.py:1125] RuntimeError: Cannot find a working triton installation.
  tensor([1., 2.])
