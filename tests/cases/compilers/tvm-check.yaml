errors:
  - cause: ndim == 4
log: |2
    [bt] (1) /tvm/build/libtvm.so(tvm::relay::TypeSolver::Solve()+0x3a) [0x7f3a2c001234]
    [bt] (0) /tvm/build/libtvm.so(+0x1234) [0x7f3a2c001000]
    File "/tvm/src/relay/op/nn/pad.cc", line 120
  TVMError: 
  ---------------------------------------------------------------
  An error occurred during the execution of TVM.
  For more information, please see: https://tvm.apache.org/docs/errors.html
  ---------------------------------------------------------------
    Check failed: ndim == 4 (3 vs. 4) : pad wants NCHW
