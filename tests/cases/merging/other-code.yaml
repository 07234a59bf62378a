errors:
  - cause: returned 700
  - cause: returned 2
log: |2
  ERROR: launchKernel returned 700
  ERROR: launchKernel returned 2
