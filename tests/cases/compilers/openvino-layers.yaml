errors:
  - cause: window is larger
log: |2
  Traceback (most recent call last):
    File "r.py", line 4, in <module>
      core.compile_model(m)
  RuntimeError: Exception from src/inference/src/cpp/core.cpp:107:
  Exception from src/inference/src/dev/plugin.cpp:53:
  Check 'ok' failed at src/core/shape_inference/include/pool.hpp:88:
  While validating node 'opset1::MaxPool p (x[0]:f32[1,3,2,2]) -> ()' with friendly_name 'p':
  window is larger than the input
