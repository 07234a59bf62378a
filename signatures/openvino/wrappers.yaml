# The source locations that OpenVINO stacks above the reason.
version: 1
vendor: openvino
signatures:
  - id: openvino.exception-from
    role: consequence
    match: 'Exception from \S+:\d+:\s*$|Check ''.*'' failed at \S+:\d+:\s*$|FrontEnd API failed with \w+:[ :]*$|Model wasn''t fully converted\.(?: Failed operations detailed log:)?\s*$'
    examples:
      - 'RuntimeError: Exception from src/inference/src/cpp/core.cpp:107:'
      - 'Check ''ok'' failed at src/core/src/node.cpp:40:'
      - 'Model wasn''t fully converted.'
