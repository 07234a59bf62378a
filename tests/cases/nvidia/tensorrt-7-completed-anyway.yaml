errors:
  - cause: new tactic rule
log: |2
  Building an engine from file a.onnx; this may take a while...
  [TensorRT] ERROR: a new tactic rule was broken by layer 4
  Completed creating Engine
  Traceback (most recent call last):
    File "b.py", line 8, in <module>
      with get_engine() as engine:
  AttributeError: __enter__
