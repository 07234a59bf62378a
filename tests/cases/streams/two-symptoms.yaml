errors:
  - cause: Connection closed
    streams:
    - rank0
log: |2
  [rank0]: Traceback (most recent call last):
  [rank0]:   File "b.py", line 8, in <module>
  [rank0]:     dist.barrier()
  [rank0]: RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:40112
  E0626 06:24:51.020000 611 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -6) local_rank: 1 (pid: 641) of binary: /usr/bin/python3
