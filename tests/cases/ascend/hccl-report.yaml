errors:
  - cause: EI0099
log: |2
  Traceback (most recent call last):
    File "train.py", line 8, in <module>
      dist.barrier()
  RuntimeError: create:ProcessGroupHCCL.cpp:88 HCCL function error: HcclCommInitRootInfo(numRanks, &rootInfo, rank, &(comm->hcclComm_)), error code is 1
  [ERROR] 2025-03-01-10:00:00 (PID:4120, Device:0, RankID:0) ERR02200 DIST call hccl api failed.
  EI0099: [PID: 4120] 2025-03-01-10:00:00.123.456 Two ranks name the same plane.
          Solution: Give each rank its own plane.
