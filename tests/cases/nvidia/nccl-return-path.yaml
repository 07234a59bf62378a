errors:
  - cause: ring 3
log: |2
  n1:41:41 [0] graph/rings.cc:51 NCCL WARN ring 3 does not loop back to start
  n1:41:41 [0] NCCL INFO graph/connect.cc:12 -> 3
  n1:41:41 [0] NCCL INFO init.cc:120 -> 3
  n1:41:41 [0] NCCL INFO comm 0x55d0 rank 0 nranks 2 cudaDev 0 busId 1000 - Abort COMPLETE
