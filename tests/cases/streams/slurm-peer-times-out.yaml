errors:
  - cause: shard 7
    streams:
    - rank1
log: |2
  0: step 1 loss 0.4
  1: Traceback (most recent call last):
  0: Traceback (most recent call last):
  1:   File "t.py", line 9, in <module>
  0:   File "t.py", line 12, in <module>
  0:     dist.barrier()
  1:     load()
  0: RuntimeError: Socket Timeout
  1: shards.Empty: shard 7 has no rows
  srun: error: n04: task 1: Exited with exit code 1
