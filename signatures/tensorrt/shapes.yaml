# Shapes that do not fit together while a network is imported or built.
version: 1
vendor: tensorrt
signatures:
  - id: tensorrt.broadcast-mismatch
    match: 'Layer (?P<node>[^:]+|\S+): broadcast dimensions must be conformable'
    title: The inputs of {node} have shapes that cannot be broadcast
    explanation: >-
      As TensorRT infers them, the inputs of {node} differ in a dimension where neither is 1. The
      message does not give the shapes, and the default ONNX checker does not test them.
    fixes:
      - >-
        Run `onnx.checker.check_model(model, full_check=True)` or load the model in ONNX Runtime. If
        that fails too, the export is wrong.
      - >-
        Simplify the graph or fold its constants (`polygraphy surgeon sanitize --fold-constants`),
        which has cured this error in another model.
      - Try a newer TensorRT release if ONNX Runtime accepts the model.
      - >-
        Rerun with `trtexec --verbose` to see both input shapes of {node}, and trace the wrong one
        back to the model code.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/TensorRT/issues/1870
      - https://github.com/NVIDIA/TensorRT/issues/3210
    examples:
      - '[02/11/2025-14:03:27] [E] Error[4]: [graphShapeAnalyzer.cpp::analyzeShapes::1872] Error Code 4: Miscellaneous (IElementWiseLayer /neck/Add_2: broadcast dimensions must be conformable)'

  - id: tensorrt.broadcast-mismatch-plain
    match: 'broadcast dimensions must be conformable|dimensions not compatible for elementwise|CHECK_BROADCAST|elementwise inputs must have same dimensions or follow broadcast rules|Broadcast has incompatible dimensions'
    title: The inputs of an element-wise layer cannot be broadcast
    explanation: >-
      Two inputs of one layer differ in a dimension where neither is 1. With dynamic shapes this can
      be true of just one shape of the profile.
    fixes:
      - >-
        Check that the minimum, optimum and maximum shapes, and the shapes set at run time, are all
        sizes that the model accepts.
      - >-
        Run `onnx.checker.check_model(model, full_check=True)` or load the model in ONNX Runtime. If
        that fails too, the export is wrong.
      - >-
        Rerun with `trtexec --verbose`, which prints each node with its input shapes as it is
        parsed.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/TensorRT/issues/426
      - https://github.com/NVIDIA/TensorRT/issues/1870
    examples:
      - '[TensorRT] ERROR: Add_77: dimensions not compatible for elementwise'
