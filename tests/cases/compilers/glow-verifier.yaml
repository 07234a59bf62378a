errors:
  - cause: Channels do not divide
log: |2
  In 'conv_2' From 'net.onnx'
  Channels do not divide into the groups
  For comparison `LHS Equal RHS` with:
  LHS: 1
  RHS: 0
  F0301 10:00:00.123456  4120 Error.cpp:123] exitOnError(Error) got an unexpected ErrorValue: 
  Error message: Function verification failed.
