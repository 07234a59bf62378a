errors:
  - cause: leading dimension
log: |2
  [2025-03-01 10:00:00][cublasLt][4120][Api][cublasLtMatmul] A=0X7F3A2C000000
  [2025-03-01 10:00:00][cublasLt][4120][Error][cublasLtMatmul] The leading dimension of A is below its row count
