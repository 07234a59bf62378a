errors:
  - cause: groups <= 0
log: |2
  E! CuDNN (v90100 70) function cudnnSetConvolutionGroupCount() called:
  e!     Info: Traceback contains 1 message(s)
  e!         Error: CUDNN_STATUS_BAD_PARAM; Reason: groups <= 0
  e! Process=41; Thread=41; GPU=NULL; Handle=NULL; StreamId=NULL.
