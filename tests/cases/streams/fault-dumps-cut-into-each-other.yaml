errors:
  - cause: Segmentation fault
    count: 3
    diagnosis: runtime.python-native-crash
log: |2
  Fatal Python error: Segmentation fault

  Current thread 0x00007f10a0001000 (most recent call first):
    File "/app/codec.py", line 31 in pack
    File "Fatal Python error: /app/fit.pySegmentation fault", line 

  12Current thread 0x in 00007f20b0002000main (most recent call first):

    File Fatal Python error: "/app/codec.py"Segmentation fault, line 
  31
   in pack
    File "/app/fit.py", line 12 in main
