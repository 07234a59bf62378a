errors:
  - cause: 'identifier "b" is undefined'
log: |2
  k.cu(1): error: identifier "b" is undefined
    __attribute__((global)) void k(){ int a = b; }
                                              ^

  1 error detected in the compilation of "k.cu".
