errors:
  - cause: undeclared
log: |2
  a.c:1:16: error: 'q' undeclared (first use in this function)
  make[2]: *** [a.o] Error 1
  [ 60%] Building C object b.o
  [ 80%] Linking C executable b
  [100%] Built target b
