errors:
  - cause: rows differ
log: |2
  $ python t.py
  Traceback (most recent call last):
    File "t.py", line 4, in <module>
      f()
  ValueError: rows differ: 3, 4
  $ pip install -U numpy
  Successfully installed numpy-2.0.0
