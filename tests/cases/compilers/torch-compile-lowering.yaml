errors:
  - cause: has no lowering
log: |2
  torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:
  LoweringException: NotImplementedError: fold3 has no lowering
    target: aten.fold3.default

  Set TORCH_LOGS="+dynamo" and TORCHDYNAMO_VERBOSE=1 for more information

  You can suppress this exception and fall back to eager by setting:
      import torch._dynamo
      torch._dynamo.config.suppress_errors = True
