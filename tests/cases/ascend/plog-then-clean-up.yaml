errors:
  - cause: tiling
log: |2
  [INFO] GE(41,python):2025-03-01-10:00:00.123.456 [graph.cc:12]41 Run:start
  [ERROR] OP(41,python):2025-03-01-10:00:00.123.457 [fold_tiling.cc:88][NNOP][Tiling][41] OpName:[Fold] tiling wants 32-byte rows, got 20
  [ERROR] OP(41,python):2025-03-01-10:00:00.123.458 [op_executor.cpp:12][NNOP][Run][41] errno[561103] OpName:[Fold] launch failed
  [INFO] RUNTIME(41,python):2025-03-01-10:00:00.123.459 [api.cc:12] 41 StreamDestroy: ok
  [INFO] RUNTIME(41,python):2025-03-01-10:00:00.123.460 [api.cc:13] 41 DeviceReset: ok
  [INFO] RUNTIME(41,python):2025-03-01-10:00:00.123.461 [api.cc:14] 41 ~Runtime: deconstruct runtime
