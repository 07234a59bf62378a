errors:
  - cause: no row
  - cause: tokenizer
log: |2
  2025-03-01 10:00:00,000 ERROR job: the quota table has no row for this tenant
  some output
  some output
  some output
  some output
  some output
  make: *** [Makefile:9: job] Error 1
  some output
  some output
  some output
  some output
  some output
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'tokenizer'
