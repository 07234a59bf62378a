errors:
  - cause: disk
  - cause: rate
outcome: failed
earlier_runs: [failed]
log: |2
  reading the corpus
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'rate'
  reading the corpus
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      save()
  ValueError: the disk holds no shard
