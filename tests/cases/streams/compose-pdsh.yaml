errors:
  - cause: bad tile
    count: 2
    streams:
    - node1
    - trainer-2
log: |2
  node1: Traceback (most recent call last):
  trainer-2  | Traceback (most recent call last):
  node1:   File "w.py", line 4, in f
  trainer-2  |   File "w.py", line 4, in f
  node1: ValueError: bad tile size 12
  trainer-2  | ValueError: bad tile size 12
