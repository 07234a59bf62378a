errors:
  - cause: reset
    count: 3
log: |2
  ERROR: peer 10.0.0.4:41200 (node-a12) reset the link on Mar 1
  ERROR: peer 10.0.3.77:5123 (node-a7) reset the link on Mar 2
  ERROR: peer 10.2.0.9:60001 (node-a113) reset the link on Apr 1
