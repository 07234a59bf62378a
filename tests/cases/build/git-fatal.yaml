errors:
  - cause: 'does not exist'
log: |2
  fatal: repository '/nonexistent/repo.git' does not exist
