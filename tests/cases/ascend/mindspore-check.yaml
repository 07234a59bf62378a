errors:
  - cause: rank of 'x'
log: |2
  [CRITICAL] CORE(41,7f3a2c000000,python):2025-03-01-10:00:00.123.456 [mindspore/core/ops/fold.cc:88] InferShape] For 'Fold', the rank of 'x' must be 4, but got 3
  Traceback (most recent call last):
    File "t.py", line 4, in <module>
      net(x)
  ValueError: For 'Fold', the rank of 'x' must be 4, but got 3

  ----------------------------------------------------
  - C++ Call Stack: (For framework developers)
  ----------------------------------------------------
  mindspore/core/ops/fold.cc:88 InferShape
