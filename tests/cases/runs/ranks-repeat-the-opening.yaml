errors:
  - cause: rate
    count: 2
outcome: failed
log: |2
  reading the corpus
  reading the corpus
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'rate'
  reading the corpus
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'rate'
