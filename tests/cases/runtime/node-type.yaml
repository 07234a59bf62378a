errors:
  - cause: 'Cannot read properties'
log: |2
  /srv/app/a.js:1
  const a=undefined; a.shape
                       ^

  TypeError: Cannot read properties of undefined (reading 'shape')
      at Object.<anonymous> (/srv/app/a.js:1:22)
      at Module._compile (node:internal/modules/cjs/loader:1521:14)
      at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
      at Module.load (node:internal/modules/cjs/loader:1266:32)
      at Module._load (node:internal/modules/cjs/loader:1091:12)
      at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
      at node:internal/main/run_main_module:28:49

  Node.js v20.20.2
