errors:
  - cause: 'double free'
log: |2
  free(): double free detected in tcache 2
  bash: line 1: 21907 Aborted                 ./runner
