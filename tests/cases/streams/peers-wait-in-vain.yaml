errors:
  - cause: bad tile
    streams:
    - rank1
log: |2
  [rank0]: Traceback (most recent call last):
  [rank0]:   File "w.py", line 9, in f
  [rank0]: TimeoutError: peers did not reach the fence in 600 s
  [rank2]: Traceback (most recent call last):
  [rank2]:   File "w.py", line 9, in f
  [rank2]: TimeoutError: peers did not reach the fence in 600 s
  [rank1]: Traceback (most recent call last):
  [rank1]:   File "w.py", line 4, in f
  [rank1]: ValueError: bad tile size 12
