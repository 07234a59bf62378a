errors:
  - cause: Fold node
log: |2
  2025-03-01 10:00:00.123456 [E:onnxruntime:, sequential_executor.cc:514 ExecuteKernel] Non-zero status code returned while running Fold node. Name:'f1' Status Message: window is larger than the input
  Traceback (most recent call last):
    File "r.py", line 4, in <module>
      s.run(None, x)
  onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Fold node. Name:'f1' Status Message: window is larger than the input
