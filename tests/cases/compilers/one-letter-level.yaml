errors:
  - cause: opset 20 is above
log: |
  --> Loading model
  W load_onnx: the model has no batch dimension
  E load_onnx: opset 20 is above the highest that can be read
  Load model failed!
