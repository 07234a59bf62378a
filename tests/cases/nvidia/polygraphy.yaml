errors:
  - cause: Difference exceeds
log: |2
  [I]         Error Metrics: output
  [E]         FAILED | Output: 'output' | Difference exceeds tolerance (rel=1e-05, abs=1e-05)
  [E]     FAILED | Mismatched outputs: ['output']
  [E] Accuracy Summary | trt-runner vs. onnxrt-runner | Passed: 0/1 iterations | Pass Rate: 0.0%
  [E] FAILED | Runtime: 4.1s | Command: polygraphy run a.onnx --trt --onnxrt
