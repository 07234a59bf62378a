errors:
  - cause: bad tile
    count: 2
    streams:
    - pod/w-0/main/rank0
    - pod/w-1/main/rank1
log: |2
  [pod/w-0/main] 2025-03-01T10:00:00.1Z [rank0]: Traceback (most recent call last):
  [pod/w-1/main] 2025-03-01T10:00:00.1Z [rank1]: Traceback (most recent call last):
  [pod/w-0/main] 2025-03-01T10:00:00.1Z [rank0]:   File "w.py", line 4, in f
  [pod/w-1/main] 2025-03-01T10:00:00.1Z [rank1]:   File "w.py", line 4, in f
  [pod/w-0/main] 2025-03-01T10:00:00.1Z [rank0]: ValueError: bad tile size 12
  [pod/w-1/main] 2025-03-01T10:00:00.1Z [rank1]: ValueError: bad tile size 12
