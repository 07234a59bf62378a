errors:
  - cause: profile 0
log: |2
  [03/01/2025-10:00:00] [TRT] [E] IExecutionContext::setInputShape: Error Code 3: API Usage Error (Some new check on profile 0 did not hold.)
  [03/01/2025-10:00:00] [TRT] [E] IExecutionContext::enqueueV3: Error Code 3: API Usage Error (Parameter check failed, condition: inputDimensionSpecified.)
  Traceback (most recent call last):
    File "r.py", line 9, in <module>
      assert ok
  AssertionError
