errors:
  - cause: manifest
log: |2
  2026-12-25 11:19:34,892 ERROR root: cache read failed
  Traceback (most recent call last):
    File "/src/lg.py", line 4, in <module>
      try: open("/no/cache.bin")
           ^^^^^^^^^^^^^^^^^^^^^
  FileNotFoundError: [Errno 2] No such file or directory: '/no/cache.bin'
  2026-12-25 11:19:34,928 INFO root: processed batch 0
  2026-12-25 11:19:34,928 INFO root: wrote part 0
  2026-12-25 11:19:34,929 ERROR root: cache read failed
  Traceback (most recent call last):
    File "/src/lg.py", line 4, in <module>
      try: open("/no/cache.bin")
           ^^^^^^^^^^^^^^^^^^^^^
  FileNotFoundError: [Errno 2] No such file or directory: '/no/cache.bin'
  2026-12-25 11:19:34,937 INFO root: processed batch 1
  2026-12-25 11:19:34,938 INFO root: wrote part 1
  2026-12-25 11:19:34,938 ERROR root: cache read failed
  Traceback (most recent call last):
    File "/src/lg.py", line 4, in <module>
      try: open("/no/cache.bin")
           ^^^^^^^^^^^^^^^^^^^^^
  FileNotFoundError: [Errno 2] No such file or directory: '/no/cache.bin'
  2026-12-25 11:19:34,938 INFO root: processed batch 2
  2026-12-25 11:19:34,938 INFO root: wrote part 2
  2026-12-25 11:19:34,938 CRITICAL root: manifest lists 4 parts but only 3 were written
