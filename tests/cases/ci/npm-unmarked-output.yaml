errors:
  - cause: 2 files need
log: |2
  > shop@1.0.0 check /src
  > node check.js

  2 files need a licence header
  npm ERR! code ELIFECYCLE
  npm ERR! errno 1
  npm ERR! shop@1.0.0 check: `node check.js`
  npm ERR! Exit status 1
  npm ERR! 
  npm ERR! Failed at the shop@1.0.0 check script.
  npm ERR! This is probably not a problem with npm. There is likely additional logging output above.

  npm ERR! A complete log of this run can be found in:
  npm ERR!     /home/ci/.npm/_logs/2019-03-01T10_00_00_000Z-debug.log
  The command "npm run check" exited with 1.
