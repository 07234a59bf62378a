errors:
  - cause: bad tile
    count: 2
    streams:
    - default0
    - trainer[41]
log: |2
  [default0]:Traceback (most recent call last):
  Mar  1 10:00:00 n1 trainer[41]: Traceback (most recent call last):
  [default0]:  File "w.py", line 4, in f
  Mar  1 10:00:00 n1 trainer[41]:   File "w.py", line 4, in f
  [default0]:ValueError: bad tile size 12
  Mar  1 10:00:00 n1 trainer[41]: ValueError: bad tile size 12
