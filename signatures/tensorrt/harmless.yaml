# Messages that healthy builds and runs print too.
version: 1
vendor: tensorrt
signatures:
  - id: tensorrt.int64-weights
    role: harmless
    match: 'has been generated with INT64 weights'
    title: INT64 weights were cast to INT32
    explanation: >-
      Exporters store shapes and indices as INT64, and TensorRT before release 10 narrows them to
      INT32. Nearly every ONNX import prints this, whether or not it goes on to fail.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/TensorRT/issues/1478
    examples:
      - '[02/11/2025-14:03:27] [W] [TRT] onnx2trt_utils.cpp:374: Your ONNX model has been generated with INT64 weights, while TensorRT does not natively support INT64. Attempting to cast down to INT32.'

  - id: tensorrt.int32-clamped
    role: harmless
    match: 'weights outside the range of INT32 was clamped'
    title: A constant was clamped to the INT32 range
    explanation: >-
      This is usually the huge bound with which an exported slice says "to the end", and clamping it
      changes nothing. It matters only if the model computes with integers that large.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/TensorRT/issues/2846
    examples:
      - '[02/11/2025-14:03:27] [W] [TRT] onnx2trt_utils.cpp:400: One or more weights outside the range of INT32 was clamped'
