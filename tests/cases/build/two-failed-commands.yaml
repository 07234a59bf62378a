errors:
  - cause: width
  - cause: zlib.h
log: |2
  FAILED: a.o
  cc -c a.c
  a.c:3:9: error: 'width' undeclared (first use in this function)
  FAILED: b.o
  cc -c b.c
  b.c:1:10: fatal error: zlib.h: No such file or directory
