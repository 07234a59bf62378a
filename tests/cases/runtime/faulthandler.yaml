errors:
  - cause: Segmentation fault
log: |2
  Fatal Python error: Segmentation fault

  Current thread 0x00007f3a2c000000 (most recent call first):
    File "codec.py", line 4 in decode
    File "main.py", line 9 in <module>
  Segmentation fault (core dumped)
