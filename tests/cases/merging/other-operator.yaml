errors:
  - cause: Conv2D
  - cause: Conv3D
  - cause: Relu6
log: |2
  ERROR: no kernel registered for operator Conv2D
  ERROR: no kernel registered for operator Conv3D
  ERROR: no kernel registered for operator Relu6
