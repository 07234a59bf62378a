errors:
  - cause: '503'
  - cause: '401'
log: |2
  ERROR: upstream answered HTTP 503 for the manifest
  ERROR: upstream answered HTTP 401 for the manifest
