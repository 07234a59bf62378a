errors:
  - cause: table 1 has no rows
  - cause: table 2 has no rows
  - cause: table 3 has no rows
log: |2
  =================================== FAILURES ===================================
  __________________________________ test_a[1] __________________________________
  >       f()
  E       ValueError: table 1 has no rows
  t.py:4: ValueError
  __________________________________ test_a[2] __________________________________
  >       f()
  E       ValueError: table 2 has no rows
  t.py:4: ValueError
  __________________________________ test_a[3] __________________________________
  >       f()
  E       ValueError: table 3 has no rows
  t.py:4: ValueError
  =========================== short test summary info ============================
  FAILED t.py::test_a[1] - ValueError: table 1 has no rows
  FAILED t.py::test_a[2] - ValueError: table 2 has no rows
  FAILED t.py::test_a[3] - ValueError: table 3 has no rows
  ============================== 3 failed in 0.03s ===============================
