errors:
  - cause: assert 2 == 3
log: |2
  py37 installed: a==1
  ERROR: InterpreterNotFound: python3.4
  py37 runtests: commands[0] | pytest
  tests/test_a.py .F
  =================================== FAILURES ===================================
  __________________________________ test_total __________________________________
      def test_total():
  >       assert total() == 3
  E       assert 2 == 3
  tests/test_a.py:4: AssertionError
  ====================== 1 failed, 1 passed in 0.03 seconds ======================
  ERROR: InvocationError for command '/src/.tox/py37/bin/pytest' (exited with code 1)
  ERROR:   py37: commands failed
  The command "tox" exited with 1.
