errors:
  - cause: new tactic rule
  - cause: assert None
log: |2
  [03/01/2025-10:00:00] [TRT] [E] 4: [graph.cpp::check::12] Error Code 4: Internal Error (a new tactic rule was broken)
  F
  =================================== FAILURES ===================================
  __________________________________ test_k __________________________________
  >       assert engine is not None
  E       assert None is not None
