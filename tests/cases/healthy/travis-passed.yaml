errors: []
log: |2
  $ sudo apt-get update
  E: Failed to fetch http://example.org/Packages  404  Not Found
  $ npm test
  Error: Cannot find module 'optional-thing'
      at Function.Module._resolveFilename (module.js:547:15)
    12 passing (40ms)
  The command "npm test" exited with 0.
  $ codecov
  bash: codecov: command not found

  Done. Your build exited with 0.
