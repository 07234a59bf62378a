errors:
  - cause: aclnnTril
    diagnosis: ascend.call-failed-without-detail
log: |2
  [FAIL] unexpected error during the comparison
  [FAIL] call aclnnTril failed, detail:
