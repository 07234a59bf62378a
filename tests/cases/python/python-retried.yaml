errors: []
warnings: [ConnectionResetError]
log: |2
  2026-12-25 10:49:13,283 ERROR [fetch] download attempt 1 failed
  Traceback (most recent call last):
    File "/srv/app/main.py", line 4, in <module>
      try: raise ConnectionResetError(104, "Connection reset by peer")
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  ConnectionResetError: [Errno 104] Connection reset by peer
  2026-12-25 10:49:13,317 ERROR [fetch] download attempt 2 failed
  Traceback (most recent call last):
    File "/srv/app/main.py", line 4, in <module>
      try: raise ConnectionResetError(104, "Connection reset by peer")
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  ConnectionResetError: [Errno 104] Connection reset by peer
  2026-12-25 10:49:13,318 INFO [fetch] downloaded 3 files
  2026-12-25 10:49:13,318 INFO [fetch] step 0 loss 0.9
  2026-12-25 10:49:13,318 INFO [fetch] step 1 loss 0.8
  2026-12-25 10:49:13,318 INFO [fetch] step 2 loss 0.7
  2026-12-25 10:49:13,318 INFO [fetch] step 3 loss 0.6
