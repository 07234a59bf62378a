errors:
  - cause: return code = -9
    diagnosis: pytorch.deepspeed-rank-signal
log: |2
  [2025-03-01 10:00:00,000] [INFO] [launch.py:319:sigkill_handler] Killing subprocess 4410
  [2025-03-01 10:00:00,010] [ERROR] [launch.py:325:sigkill_handler] ['python', '-u', 'fit.py'] exits with return code = -9
