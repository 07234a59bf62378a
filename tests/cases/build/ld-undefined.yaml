errors:
  - cause: 'undefined reference to `f()'
  - cause: undefined reference to `g()
log: |2
  /usr/bin/ld: /tmp/cckJbCuR.o: in function `main':
  t.cc:(.text+0xa): undefined reference to `f()'
  /usr/bin/ld: t.cc:(.text+0x11): undefined reference to `g()'
  collect2: error: ld returned 1 exit status
