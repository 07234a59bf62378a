errors: []
log: |2
  rm nope
  rm: cannot remove 'nope': No such file or directory
  make: [M1:3: a] Error 1 (ignored)
  gcc nope.c
  cc1: fatal error: nope.c: No such file or directory
  compilation terminated.
  make: [M1:4: a] Error 1 (ignored)
  compiled a
