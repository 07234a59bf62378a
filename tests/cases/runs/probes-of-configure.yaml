errors: []
outcome: succeeded
log: |2
  configure:410: checking for zstd.h
  conftest.c:9:10: fatal error: zstd.h: No such file or directory
  compilation terminated.
  configure:410: result: no
  configure: exit 0
