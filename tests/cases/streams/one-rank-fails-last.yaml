errors:
  - cause: unexpected keyword
    streams:
    - rank1
log: |2
  [rank0]: Traceback (most recent call last):
  [rank0]:   File "b.py", line 8, in <module>
  [rank0]: RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:40112
  [rank1]: Traceback (most recent call last):
  [rank1]:   File "w.py", line 9, in f
  [rank1]: TypeError: load() got an unexpected keyword argument 'timeout'
