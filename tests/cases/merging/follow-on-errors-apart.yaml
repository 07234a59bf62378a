# A follow-on error stays under its cause, whatever a parallel job prints between them.
errors:
  - cause: "'Shape' does not name a type"
log: |2
  src/pool.cpp:8:1: error: 'Shape' does not name a type
  ar rcs libconv.a conv.o
  ranlib libconv.a
  ar rcs libnorm.a norm.o
  ranlib libnorm.a
  src/pool.cpp:21:12: error: 'Shape' was not declared in this scope
