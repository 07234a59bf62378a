errors:
  - cause: DUE TO TIME LIMIT
    diagnosis: launchers.slurm-time-limit
log: |2
  step 1 loss 2.31
  srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
  slurmstepd: error: *** STEP 5120.0 ON n04 CANCELLED AT 2025-03-01T10:00:00 DUE TO TIME LIMIT ***
  slurmstepd: error: *** JOB 5120 ON n04 CANCELLED AT 2025-03-01T10:00:00 DUE TO TIME LIMIT ***
