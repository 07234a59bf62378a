errors: []
notes: [Ignoring this choice]
log: |
  E0301 10:00:02.100000 771 torch/_inductor/select_algorithm.py:2100] [0/0] Runtime error during autotuning:
  E0301 10:00:02.100000 771 torch/_inductor/select_algorithm.py:2100] [0/0] No valid triton configs. OutOfResources: out of resource: shared memory, Required: 147456, Hardware limit: 101376.
  E0301 10:00:02.100000 771 torch/_inductor/select_algorithm.py:2100] [0/0] Ignoring this choice.
  AUTOTUNE mm(512x768, 768x768)
