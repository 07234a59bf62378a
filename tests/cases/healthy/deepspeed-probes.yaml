errors: []
log: |
  [2025-03-01 10:00:00,100] [INFO] [real_accelerator.py:191:get_accelerator] Setting ds_accelerator to cuda (auto detect)
  /opt/conda/compiler_compat/ld: cannot find -laio: No such file or directory
  collect2: error: ld returned 1 exit status
  /opt/conda/compiler_compat/ld: /usr/local/cuda/lib64/libcufile.so: undefined reference to `dlopen'
  /opt/conda/compiler_compat/ld: /usr/local/cuda/lib64/libcufile.so: undefined reference to `dlsym'
  collect2: error: ld returned 1 exit status
  step 1 loss 2.9
