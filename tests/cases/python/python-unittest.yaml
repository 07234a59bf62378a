errors:
  - cause: 'AssertionError: Lists differ'
log: |2
  F.
  ======================================================================
  FAIL: test_a (__main__.T.test_a)
  ----------------------------------------------------------------------
  Traceback (most recent call last):
    File "/srv/app/main.py", line 3, in test_a
      def test_a(self): self.assertEqual([1,2], [1,3])
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  AssertionError: Lists differ: [1, 2] != [1, 3]

  First differing element 1:
  2
  3

  - [1, 2]
  ?     ^

  + [1, 3]
  ?     ^


  ----------------------------------------------------------------------
  Ran 2 tests in 0.002s

  FAILED (failures=1)
