errors:
  - cause: shard 0 is empty
    count: 2
log: |
  Traceback (most recent call last):
  Traceback (most recent call last):
    File "/srv/job/train.py", line 9, in <module>
    File "/srv/job/train.py", line 9, in <module>
      load()
      load()
  ValueError: shard 0 is empty
  ValueError: shard 1 is empty
