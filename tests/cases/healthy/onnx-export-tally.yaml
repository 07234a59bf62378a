errors: []
log: |
  ============= Diagnostic Run torch.onnx.export version 2.0.1 =============
  verbose: False, log level: Level.ERROR
  ================= 0 NONE 0 NOTE 0 WARNING 0 ERROR ==================
