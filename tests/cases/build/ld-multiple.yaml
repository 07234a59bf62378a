errors:
  - cause: 'multiple definition'
log: |2
  /usr/bin/ld: /tmp/cc2fbNdc.o:(.data+0x0): multiple definition of `count'; /tmp/cczEUvu0.o:(.data+0x0): first defined here
  collect2: error: ld returned 1 exit status
