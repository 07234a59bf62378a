errors:
  - cause: out of memory
log: |2
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      run()
  RuntimeError: The following operation failed in the TorchScript interpreter.
  Traceback of TorchScript (most recent call last):
    File "/srv/app/net.py", line 8, in forward
      return x @ w
             ~~~~~ <--- HERE
  RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
