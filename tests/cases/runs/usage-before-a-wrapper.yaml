errors:
  - cause: invalid option
outcome: failed
log: |2
  tar: invalid option -- 'q'
  usage: tar [options] files
         tar -c archive
         tar -t archive
         tar -x archive
         tar -r archive
         tar -u archive
  make: *** [Makefile:9: dist] Error 2
