# Triton's exceptions for failures whose reason is printed elsewhere.
version: 1
vendor: triton
signatures:
  - id: triton.pass-failed
    role: consequence
    match: 'PassManager::run failed'
    title: A pass of the Triton compiler failed on this kernel
    explanation: >-
      The exception carries no reason. MLIR prints that to standard error, normally before the
      traceback, on a line that contains `error:`.
    fixes:
      - Capture standard error and read the first `error:` line.
      - >-
        Use the Triton version that your PyTorch release pins, and check that it supports this GPU
        and data type.
      - Set `MLIR_ENABLE_DUMP=1` to see the IR before each pass.
    confidence: likely
    examples:
      - 'RuntimeError: PassManager::run failed'

  - id: triton.ptx-codegen
    role: consequence
    match: 'Internal Triton PTX codegen error:?\s*$|`ptxas` stderr:\s*$|`ptxas` failed with error code \d+\s*$'
    examples:
      - 'RuntimeError: Internal Triton PTX codegen error:'

  - id: triton.kernel-compilation
    role: consequence
    match: 'CompilationError: at (?P<line>\d+):\d+:'
    title: Triton could not compile line {line} of a kernel
    explanation: >-
      The line is counted from the kernel's `def`. The reason follows the quoted source, or is in
      the first exception of the chain when jit functions are nested.
    fixes:
      - Read the message under the caret in the first exception.
      - If the kernel comes from a library, install the Triton version that the library asks for.
      - Set `TRITON_INTERPRET=1` to run the kernel as ordinary Python.
    confidence: likely
    examples:
      - 'triton.compiler.errors.CompilationError: at 7:12:'
