errors:
  - cause: Unknown modifier
log: |2
  ptxas k.ptx, line 40; error   : Unknown modifier '.e9m9'
  ptxas k.ptx, line 52; error   : Unknown modifier '.e9m9'
  ptxas fatal   : Ptx assembly aborted due to errors
