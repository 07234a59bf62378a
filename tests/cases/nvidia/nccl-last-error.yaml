errors:
  - cause: ring 3
log: |2
  [rank0]: Traceback (most recent call last):
  [rank0]:   File "train.py", line 8, in <module>
  [rank0]:     dist.barrier()
  [rank0]: torch.distributed.DistBackendError: NCCL error in: NCCLUtils.hpp:275, internal error - please report this issue to the NCCL developers, NCCL version 2.20.5
  [rank0]: ncclInternalError: Internal check failed.
  [rank0]: Last error:
  [rank0]: ring 3 does not loop back to start
