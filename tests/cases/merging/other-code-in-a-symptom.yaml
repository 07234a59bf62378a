# Neither traceback follows from the other, although both are only symptoms.
errors:
  - cause: error code:507011
  - cause: error code:507035
log: |2
  Traceback (most recent call last):
    File "/srv/bench.py", line 30, in measure
      torch.npu.synchronize()
  RuntimeError: ACL stream synchronize failed, error code:507011
  Traceback (most recent call last):
    File "/srv/bench.py", line 30, in measure
      torch.npu.synchronize()
  RuntimeError: ACL stream synchronize failed, error code:507035
