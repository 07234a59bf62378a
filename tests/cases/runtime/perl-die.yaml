errors:
  - cause: no rows in
log: |2
  no rows in table users at -e line 1.
  reading
