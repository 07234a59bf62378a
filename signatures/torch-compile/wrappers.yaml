# Wrappers and advice around a torch.compile failure.
version: 1
vendor: torch-compile
signatures:
  - id: torch-compile.backend-raised
    role: consequence
    match: 'backend=''[^'']+'' raised:\s*$|RuntimeError when making fake tensor call\s*$|failed while attempting to run meta for |CppCompileError: C\+\+ compile error\s*$|An exception occurred in a subprocess:\s*$|Triton compilation failed: \w+\s*$'
    examples:
      - 'torch._dynamo.exc.BackendCompilerFailed: backend=''inductor'' raised:'
      - 'torch._inductor.exc.InductorError: CppCompileError: C++ compile error'
