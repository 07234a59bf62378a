errors:
  - cause: cannot find -laio
    diagnosis: build.missing-library
log: |
  building 'async_io_op' extension
  /opt/conda/compiler_compat/ld: cannot find -laio: No such file or directory
  collect2: error: ld returned 1 exit status
  error: command '/usr/bin/g++' failed with exit code 1
