errors: []
log: |2
  E, [2019-03-01T10:00:00.1 #12] ERROR -- : payment failed: card declined
  ....
  Finished in 0.5 seconds (files took 1 second to load)
  12 examples, 0 failures
