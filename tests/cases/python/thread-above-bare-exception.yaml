errors:
  - cause: NotImplementedError
log: |2
  Exception in thread Thread-1 (drain):
  Traceback (most recent call last):
    File "/usr/lib/python3.11/threading.py", line 1045, in _bootstrap_inner
      self.run()
    File "/app/codec.py", line 60, in drain
      raise NotImplementedError
  NotImplementedError
