errors:
  - cause: layout of the weights
log: |2
  [03/01/2025-10:00:00] [W] [TRT] Could not convert the layout of the weights of conv_3
  [03/01/2025-10:00:00] [E] Engine could not be created from network
  [03/01/2025-10:00:00] [E] Building engine failed
  [03/01/2025-10:00:00] [E] Engine set up failed
  &&&& FAILED TensorRT.trtexec [TensorRT v8601] # trtexec --onnx=a.onnx
