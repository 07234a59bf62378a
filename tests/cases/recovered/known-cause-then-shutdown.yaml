errors:
  - cause: illegal memory
log: |2
  ERROR 06-23 10:51:59 [serving_chat.py:200] Error in preprocessing prompt inputs
  ERROR 06-23 10:51:59 [serving_chat.py:200] Traceback (most recent call last):
  ERROR 06-23 10:51:59 [serving_chat.py:200]   File "s.py", line 4, in f
  ERROR 06-23 10:51:59 [serving_chat.py:200]     g()
  ERROR 06-23 10:51:59 [serving_chat.py:200] ValueError: This model's maximum context length is 4096 tokens. However, you requested 5000 tokens.
  INFO 06-23 10:52:01 [metrics.py:486] Avg prompt throughput: 10.0 tokens/s
  INFO 06-23 10:52:02 [metrics.py:486] Avg prompt throughput: 10.0 tokens/s
  INFO 06-23 10:52:03 [metrics.py:486] Avg prompt throughput: 10.0 tokens/s
  INFO 06-23 10:52:04 [metrics.py:486] Avg prompt throughput: 10.0 tokens/s
  INFO 06-23 10:52:05 [metrics.py:486] Avg prompt throughput: 10.0 tokens/s
  INFO 06-23 10:52:06 [metrics.py:486] Avg prompt throughput: 10.0 tokens/s
  ERROR 06-23 10:53:59 [engine.py:160] Traceback (most recent call last):
  ERROR 06-23 10:53:59 [engine.py:160]   File "e.py", line 4, in step
  ERROR 06-23 10:53:59 [engine.py:160]     g()
  ERROR 06-23 10:53:59 [engine.py:160] RuntimeError: CUDA error: an illegal memory access was encountered
  INFO:     Shutting down
  INFO:     Waiting for application shutdown.
  INFO:     Application shutdown complete.
  INFO:     Finished server process [1]
