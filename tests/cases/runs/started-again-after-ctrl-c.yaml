errors:
  - cause: labels
outcome: failed
log: |2
  KeyboardInterrupt
  INFO opened shard 0
  INFO opened shard 1
  INFO opened shard 2
  INFO opened shard 3
  INFO opened shard 4
  INFO opened shard 5
  INFO opened shard 6
  INFO opened shard 7
  INFO opened shard 8
  INFO opened shard 9
  INFO opened shard 10
  INFO opened shard 11
  INFO opened shard 12
  INFO opened shard 13
  INFO opened shard 14
  INFO opened shard 15
  INFO opened shard 16
  INFO opened shard 17
  INFO opened shard 18
  INFO opened shard 19
  INFO opened shard 20
  INFO opened shard 21
  Traceback (most recent call last):
    File "/srv/a.py", line 3, in <module>
  KeyError: 'labels'
