errors:
  - cause: overlaps
log: |2
  [2025-04-02 09:30:11][cuTENSOR][4410][Error][cutensorCreatePlan] stride of mode 3 overlaps mode 2
  [2025-04-02 09:30:11][cuTENSOR][4410][Api][cutensorDestroyPlan] plan=0X0
  [2025-04-02 09:30:11][cuTENSOR][4410][Api][cutensorDestroyTensorDescriptor] desc=0X55D0C0DE0000
  [2025-04-02 09:30:11][cuTENSOR][4410][Api][cutensorDestroy] handle=0X55D0C0DE0000
