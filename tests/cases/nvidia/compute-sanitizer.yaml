errors:
  - cause: Invalid __global__
log: |2
  ========= COMPUTE-SANITIZER
  ========= Invalid __global__ write of size 4 bytes
  =========     at 0x70 in k(float *)
  =========     by thread (32,0,0) in block (0,0,0)
  =========     Address 0x7f3a2c000080 is out of bounds
  ========= Program hit cudaErrorLaunchFailure (error 719) due to "unspecified launch failure" on CUDA API call to cudaDeviceSynchronize.
  ========= ERROR SUMMARY: 2 errors
