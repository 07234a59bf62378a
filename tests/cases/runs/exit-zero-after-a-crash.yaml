errors:
  - cause: tokenizer
outcome: failed
log: |2
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'tokenizer'
  Job done
  Process finished with exit code 0
