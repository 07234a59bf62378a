# nvinfer1::ErrorCode (https://github.com/NVIDIA/TensorRT) and nvonnxparser::ErrorCode
# (https://github.com/onnx/onnx-tensorrt). The same number means different things in the two.
version: 1
tables:
  - label: TensorRT error code
    contexts:
      - match: '(?:::\d+\]|\bI[A-Z]\w+::\w+:|\[TRT\]:?|\[E\]|Error\[\d+\]:) Error Code (?P<code>\d+): '
      - match: '\bError Code (?P<code>\d+): (?:Internal Error|API Usage Error|Miscellaneous|Serialization|Cuda Runtime|Cuda Driver|Cask|Myelin) \('
      - match: '\[E\] Error\[(?P<code>\d+)\]: '
    codes:
      '1': [UNSPECIFIED_ERROR, 'A failure that fits no other class.']
      '2': [INTERNAL_ERROR, 'The library''s own state is broken.']
      '3': [INVALID_ARGUMENT, 'One argument is wrong by itself.']
      '4': [INVALID_CONFIG, 'Arguments, often shapes, disagree with one another.']
      '5': [FAILED_ALLOCATION, 'Host or device memory could not be allocated.']
      '6': [FAILED_INITIALIZATION, 'Something that TensorRT relies on did not start.']
      '7': [FAILED_EXECUTION, 'CUDA or the DLA stopped the run.']
      '8': [FAILED_COMPUTATION, 'The run finished, but its data is damaged.']
      '9': [INVALID_STATE, 'Calls were made in the wrong order or state.']
      '10': [UNSUPPORTED_STATE, 'The network is valid, but this device or memory budget cannot run it.']

  - label: ONNX parser error code
    contexts:
      - match: '(?:^\s*|In function \w+: ?)\[(?P<code>\d+)\] (?:Invalid Node - |Assertion failed: |No importer registered )'
    codes:
      '1': [INTERNAL_ERROR, 'The parser failed inside.']
      '2': [MEM_ALLOC_FAILED, 'Memory could not be allocated.']
      '3': [MODEL_DESERIALIZE_FAILED, 'The file is not a readable ONNX model.']
      '4': [INVALID_VALUE, 'A value in the model was refused.']
      '5': [INVALID_GRAPH, 'The graph is malformed.']
      '6': [INVALID_NODE, 'A node could not be turned into valid layers.']
      '7': [UNSUPPORTED_GRAPH, 'The parser cannot handle this graph.']
      '8': [UNSUPPORTED_NODE, 'The parser cannot handle this node.']
      '9': [UNSUPPORTED_NODE_ATTR, 'The parser cannot handle one of the node''s attributes.']
      '10': [UNSUPPORTED_NODE_INPUT, 'The parser cannot handle one of the node''s inputs.']
      '11': [UNSUPPORTED_NODE_DATATYPE, 'The parser cannot handle the node''s data type.']
      '12': [UNSUPPORTED_NODE_DYNAMIC, 'The parser cannot handle this node with dynamic shapes.']
      '13': [UNSUPPORTED_NODE_SHAPE, 'The parser cannot handle the node''s shape.']
      '14': [REFIT_FAILED, 'The engine''s weights could not be replaced.']
