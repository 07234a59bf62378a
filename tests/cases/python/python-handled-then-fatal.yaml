errors:
  - cause: 'MemoryError'
warnings: [JSONDecodeError]
log: |2
  2026-12-25 10:49:13,670 ERROR [serve] bad request
  Traceback (most recent call last):
    File "/srv/app/main.py", line 3, in <module>
      try: json.loads("{")
           ^^^^^^^^^^^^^^^
    File "/usr/lib/python3.11/json/__init__.py", line 346, in loads
      return _default_decoder.decode(s)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^
    File "/usr/lib/python3.11/json/decoder.py", line 337, in decode
      obj, end = self.raw_decode(s, idx=_w(s, 0).end())
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    File "/usr/lib/python3.11/json/decoder.py", line 353, in raw_decode
      obj, end = self.scan_once(s, idx)
                 ^^^^^^^^^^^^^^^^^^^^^^
  json.decoder.JSONDecodeError: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)
  2026-12-25 10:49:13,705 INFO [serve] request 0 done
  2026-12-25 10:49:13,706 INFO [serve] request 1 done
  2026-12-25 10:49:13,706 INFO [serve] request 2 done
  2026-12-25 10:49:13,706 INFO [serve] request 3 done
  2026-12-25 10:49:13,706 INFO [serve] request 4 done
  2026-12-25 10:49:13,706 INFO [serve] request 5 done
  Traceback (most recent call last):
    File "/srv/app/main.py", line 6, in <module>
      raise MemoryError("the arena of 512 MiB is full")
  MemoryError: the arena of 512 MiB is full
