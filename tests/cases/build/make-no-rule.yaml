errors:
  - cause: 'No rule to make target'
log: |2
  make: *** No rule to make target 'weights.bin', needed by 'all'.  Stop.
