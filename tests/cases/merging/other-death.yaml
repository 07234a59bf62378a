errors:
  - cause: Segmentation fault
  - cause: Bus error
log: |2
  run.sh: line 4:  4120 Segmentation fault      (core dumped) ./a
  run.sh: line 4:  4121 Bus error               (core dumped) ./a
