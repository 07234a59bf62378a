errors:
  - cause: 1) Shop
log: |2
  $ phpenv config-rm xdebug.ini
  PHP Warning:  PHP Startup: Unable to load dynamic library 'apc.so' - apc.so: cannot open shared object file: No such file or directory in Unknown on line 0
  $ composer install
    - Installing a/b1 (1.0.0): Loading from cache
    - Installing a/b2 (1.0.0): Loading from cache
    - Installing a/b3 (1.0.0): Loading from cache
    - Installing a/b4 (1.0.0): Loading from cache
    - Installing a/b5 (1.0.0): Loading from cache
    - Installing a/b6 (1.0.0): Loading from cache
    - Installing a/b7 (1.0.0): Loading from cache
    - Installing a/b8 (1.0.0): Loading from cache
    - Installing a/b9 (1.0.0): Loading from cache
    - Installing a/b10 (1.0.0): Loading from cache
    - Installing a/b11 (1.0.0): Loading from cache
    - Installing a/b12 (1.0.0): Loading from cache
    - Installing a/b13 (1.0.0): Loading from cache
    - Installing a/b14 (1.0.0): Loading from cache
    - Installing a/b15 (1.0.0): Loading from cache
    - Installing a/b16 (1.0.0): Loading from cache
    - Installing a/b17 (1.0.0): Loading from cache
    - Installing a/b18 (1.0.0): Loading from cache
    - Installing a/b19 (1.0.0): Loading from cache
    - Installing a/b20 (1.0.0): Loading from cache
  $ vendor/bin/phpunit
  PHPUnit 7.5.1 by Sebastian Bergmann and contributors.

  ....E...                                                            8 / 8 (100%)

  There was 1 error:

  1) Shop\CartTest::testTotal
  Error: Call to undefined method Shop\Cart::sum()

  /src/CartTest.php:12

  ERRORS!
  Tests: 8, Assertions: 9, Errors: 1.
  The command "vendor/bin/phpunit" exited with 2.
