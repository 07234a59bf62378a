errors:
  - cause: undeclared
log: |2
  #7 0.412 a.c:1:16: error: 'q' undeclared (first use in this function)
  #7 ERROR: process "/bin/sh -c cc a.c" did not complete successfully: exit code: 1
  ------
   > [3/3] RUN cc a.c:
  0.412 a.c:1:16: error: 'q' undeclared (first use in this function)
  ------
  ERROR: failed to solve: process "/bin/sh -c cc a.c" did not complete successfully: exit code: 1
