errors:
  - cause: 'protoc-missing: No such'
log: |2
  protoc-missing model.proto
  make: protoc-missing: No such file or directory
  make: *** [Makefile:3: gen] Error 127
