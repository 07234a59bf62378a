errors: []
warnings: [not a git repository]
log: |2
  fatal: not a git repository (or any parent up to mount point /)
  Stopping at filesystem boundary (GIT_DISCOVERY_ACROSS_FILESYSTEM not set).
  step 1 loss 2.31
  step 2 loss 2.20
  step 3 loss 2.12
  done
