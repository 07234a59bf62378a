errors:
  - cause: 'Permission denied'
log: |2
  bash: line 1: ./t.cc: Permission denied
