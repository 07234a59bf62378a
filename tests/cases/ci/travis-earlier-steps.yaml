errors:
  - cause: E501
log: |2
  $ sudo apt-get update
  W: GPG error: http://example.org trusty InRelease: NO_PUBKEY 6B05F25D762E3157
  E: Failed to fetch http://example.org/Packages  404  Not Found
  $ git describe
  fatal: No names found, cannot describe anything.
  $ pip install -r requirements.txt
  Collecting pkg1
  Collecting pkg2
  Collecting pkg3
  Collecting pkg4
  Collecting pkg5
  Collecting pkg6
  Collecting pkg7
  Collecting pkg8
  Collecting pkg9
  Collecting pkg10
  Collecting pkg11
  Collecting pkg12
  Collecting pkg13
  Collecting pkg14
  Collecting pkg15
  Collecting pkg16
  Collecting pkg17
  Collecting pkg18
  Collecting pkg19
  Collecting pkg20
  ERROR: botocore 1.1 has requirement docutils<0.15, but you'll have docutils 0.15 which is incompatible.
  Successfully installed a-1 b-2
  $ pytest
  tests/test_1.py ....
  tests/test_2.py ....
  tests/test_3.py ....
  tests/test_4.py ....
  tests/test_5.py ....
  tests/test_6.py ....
  tests/test_7.py ....
  tests/test_8.py ....
  tests/test_9.py ....
  tests/test_10.py ....
  ========== 40 passed in 2.1 seconds ==========
  The command "pytest" exited with 0.
  $ flake8
  ./shop/cart.py:12:80: E501 line too long (88 > 79 characters)
  The command "flake8" exited with 1.

  Done. Your build exited with 1.
