errors:
  - cause: row < rows
log: |2
  gather.cu:88: gather: block: [0,0,0], thread: [0,0,0] Assertion `row < rows` failed.
  gather.cu:88: gather: block: [0,0,0], thread: [1,0,0] Assertion `row < rows` failed.
  gather.cu:88: gather: block: [0,0,0], thread: [2,0,0] Assertion `row < rows` failed.
  Traceback (most recent call last):
    File "train.py", line 9, in <module>
      loss.item()
  RuntimeError: CUDA error: device-side assert triggered
