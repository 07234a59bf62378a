errors:
  - cause: rows differ
log: |2
  Traceback (most recent call last):
    File "t.py", line 4, in <module>
      f()
  ValueError: rows differ: 3, 4
  Done.
