# Two refusals in a row that begin alike.
errors:
  - cause: Invalid account
  - cause: Requested time limit is invalid
log: |2
  sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
  sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)
