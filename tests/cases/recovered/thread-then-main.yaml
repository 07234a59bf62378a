errors:
  - cause: shard index
log: |2
  Exception in thread Thread-1 (w):
  Traceback (most recent call last):
    File "/usr/lib/python3.11/threading.py", line 1045, in _bootstrap_inner
      self.run()
    File "/usr/lib/python3.11/threading.py", line 982, in run
      self._target(*self._args, **self._kwargs)
    File "/src/th.py", line 2, in w
      def w(): raise ConnectionError("metrics sink closed the channel")
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  ConnectionError: metrics sink closed the channel
  step 0 loss 0.9
  step 1 loss 0.8
  step 2 loss 0.7
  step 3 loss 0.6
  step 4 loss 0.5
  step 5 loss 0.4
  Traceback (most recent call last):
    File "/src/th.py", line 5, in <module>
      raise ValueError("shard index is past the manifest")
  ValueError: shard index is past the manifest
