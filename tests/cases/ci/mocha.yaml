errors:
  - cause: expected 2 to equal 3
log: |2
  $ npm test
  > mocha
    Api
  Error: connect ECONNREFUSED 127.0.0.1:6379
      at TCPConnectWrap.afterConnect [as oncomplete] (net.js:1106:14)
      ✓ survives a lost cache
      ✓ case 1
      ✓ case 2
      ✓ case 3
      ✓ case 4
      ✓ case 5
      ✓ case 6
      ✓ case 7
      ✓ case 8
    Cart
      1) totals

    9 passing (40ms)
    1 failing

    1) Cart
         totals:
       AssertionError: expected 2 to equal 3
        at Context.<anonymous> (test/cart.js:9:20)

  npm ERR! Test failed.  See above for more details.
  The command "npm test" exited with 1.
