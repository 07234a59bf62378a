errors: []
log: |
  Health                         : OK
  Error Code                     : NA
  Error Information              : NA
