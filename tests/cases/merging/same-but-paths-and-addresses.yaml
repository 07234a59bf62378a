errors:
  - cause: cannot map
    count: 3
log: |2
  ERROR: cannot map /tmp/tmpab_cd1/k.so at 0x7f3a2c000000 (512 MiB)
  ERROR: cannot map /tmp/tmpzzqx9p/k.so at 0x7f11aa400000 (1.5 GiB)
  ERROR: cannot map /tmp/tmp0o0k2m/k.so at 0x55d0c0de0000 (4096 bytes)
