errors:
  - cause: out of memory
    count: 2
log: |2
  Traceback (most recent call last):
    File "t.py", line 9, in <module>
      f()
  torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB. GPU 0 has a total capacity of 15.77 GiB of which 0 bytes is free. Process 4120 has 15.1 GiB memory in use.
  Traceback (most recent call last):
    File "t.py", line 9, in <module>
      f()
  torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 1 has a total capacity of 15.77 GiB of which 312.00 MiB is free. Process 77 has 14.0 GiB memory in use.
