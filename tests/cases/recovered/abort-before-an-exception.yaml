errors:
  - cause: rows > 0
  - cause: tokenizer
log: |2
  gen: gen.c:4: main: Assertion `rows > 0' failed.
  a line of the script, part a
  a line of the script, part b
  a line of the script, part c
  a line of the script, part d
  a line of the script, part e
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'tokenizer'
