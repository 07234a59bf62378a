errors:
  - cause: the tokenizer has no padding token
log: |
  /opt/conda/compiler_compat/ld: cannot find -laio: No such file or directory
  collect2: error: ld returned 1 exit status
  Traceback (most recent call last):
    File "/srv/job/train.py", line 9, in <module>
      batch = collate(rows)
  ValueError: the tokenizer has no padding token
