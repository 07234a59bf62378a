errors:
  - cause: window must be constant
log: |2
  [03/01/2025-10:00:00] [E] [TRT] ModelImporter.cpp:768: While parsing node number 3 [Fold -> "y"]:
  [03/01/2025-10:00:00] [E] [TRT] ModelImporter.cpp:769: --- Begin node ---
  [03/01/2025-10:00:00] [E] [TRT] ModelImporter.cpp:770: input: "x"
  output: "y"
  name: "Fold_3"
  op_type: "Fold"

  [03/01/2025-10:00:00] [E] [TRT] ModelImporter.cpp:771: --- End node ---
  [03/01/2025-10:00:00] [E] [TRT] ModelImporter.cpp:774: ERROR: builtin_op_importers.cpp:120 In function importFold:
  [8] Assertion failed: w.is_weights() && "The window must be constant"
  [03/01/2025-10:00:00] [E] Failed to parse onnx file
  &&&& FAILED TensorRT.trtexec [TensorRT v8601] # trtexec --onnx=net.onnx
