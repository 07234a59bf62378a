errors:
  - cause: bad tile
    count: 2
    streams:
    - Worker pid=412
    - Worker pid=413
log: |2
  (Worker pid=412) Traceback (most recent call last):
  (Worker pid=413, ip=10.0.0.4) Traceback (most recent call last):
  (Worker pid=412)   File "w.py", line 4, in f
  (Worker pid=413, ip=10.0.0.4)   File "w.py", line 4, in f
  (Worker pid=412) ValueError: bad tile size 12
  (Worker pid=413, ip=10.0.0.4) ValueError: bad tile size 12
