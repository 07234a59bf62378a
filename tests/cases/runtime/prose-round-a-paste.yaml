errors:
  - cause: rows differ
log: |2
  Hi, I get an error: see below, my model cannot be loaded
  Traceback (most recent call last):
    File "t.py", line 4, in <module>
      f()
  ValueError: rows differ: 3, 4
  Thanks for any help
