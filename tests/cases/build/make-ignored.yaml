errors: []
log: |2
  rm cache.bin
  rm: cannot remove 'cache.bin': No such file or directory
  make: [Makefile:2: all] Error 1 (ignored)
  built
