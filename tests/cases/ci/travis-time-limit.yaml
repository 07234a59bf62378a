errors:
  - cause: exceeded the maximum time
log: |2
  $ make check
  error: test fixture 3 is slow
  PASS: t1
  PASS: t2
  PASS: t3
  PASS: t4
  PASS: t5
  PASS: t6
  PASS: t7
  PASS: t8
  PASS: t9
  PASS: t10
  PASS: t11
  PASS: t12
  PASS: t13
  PASS: t14
  PASS: t15
  PASS: t16
  PASS: t17
  PASS: t18
  PASS: t19
  PASS: t20
  PASS: t21
  PASS: t22
  PASS: t23
  PASS: t24
  PASS: t25
  PASS: t26
  PASS: t27
  PASS: t28
  PASS: t29
  PASS: t30

  The job exceeded the maximum time limit for jobs, and has been terminated.
