errors: []
warnings: [Cannot use FA, failed to allocate]
notes: [Unable to initialize backend]
log: |2
  xla_bridge.py:884] Unable to initialize backend 'tpu': INTERNAL: Failed to open libtpu.so: libtpu.so: cannot open shared object file: No such file or directory
  2024-03-02 10:00:00.000001: E cuda_driver.cc:828] failed to allocate 2.00G (2147483648 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY: out of memory
  ERROR 03-01 10:00:00 [fa_utils.py:42] Cannot use FA version 2 is not supported due to FA2 is only supported on devices with compute capability >= 8
