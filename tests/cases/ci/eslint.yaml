errors:
  - cause: no-unused-vars
log: |2
  $ npm run lint
  /home/travis/build/shop/src/a.js
     3:1   warning  Unexpected console statement  no-console
    12:7   error    'x' is assigned a value but never used  no-unused-vars

  ✖ 2 problems (1 error, 1 warning)

  npm ERR! code ELIFECYCLE
  npm ERR! errno 1
  npm ERR! shop@1.0.0 lint: `eslint src`
  npm ERR! Exit status 1
  npm ERR! 
  npm ERR! Failed at the shop@1.0.0 lint script.
  The command "npm run lint" exited with 1.
