errors:
  - cause: NotImplementedError
log: |2
  Error executing job with overrides: ['codec=opus']
  Traceback (most recent call last):
    File "/app/encode.py", line 14, in main
      codec.flush()
    File "/app/codec.py", line 52, in flush
      raise NotImplementedError
  NotImplementedError

  Set the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace.
