errors:
  - cause: ● Cart
log: |2
  PASS src/api.test.js
    ● Console

      console.error src/api.js:10
        Error: Network Error
            at createError (node_modules/axios/lib/core/createError.js:16:15)

  PASS src/b.test.js
  PASS src/c.test.js
  FAIL src/cart.test.js
    ● Cart › totals

      expect(received).toBe(expected) // Object.is equality

      Expected: 3
      Received: 2

        at Object.<anonymous> (src/cart.test.js:9:20)

  Test Suites: 1 failed, 3 passed, 4 total
  Tests:       1 failed, 12 passed, 13 total
  error Command failed with exit code 1.
