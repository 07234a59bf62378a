# What LLVM and MLIR tools print after the diagnostic that matters.
version: 1
vendor: llvm
signatures:
  - id: llvm.pipeline-failed
    role: consequence
    match: 'Failures have been detected while processing an MLIR pass pipeline|failed to run translation of source executable|failed to serialize executable|Error invoking IREE compiler tool|LLVM ERROR: inconsistency in registered CommandLine options|llvm-link\S*: error: +loading file'
    examples:
      - 'net.mlir:4:9: error: failed to run translation of source executable to target executable for backend'
      - 'iree.compiler.tools.binaries.CompilerToolError: Error invoking IREE compiler tool iree-compile'

  - id: llvm.crash
    role: consequence
    match: 'PLEASE submit a bug report to |Please report issues to \S+ and include the crash backtrace|^\s*Stack dump:\s*$'
    title: An LLVM-based tool crashed
    explanation: >-
      The tool's crash handler ran. With no diagnostic before it, this is usually a defect in the
      compiler that this input exposes; the numbered lines under `Stack dump:` say what it was
      working on.
    fixes:
      - Try the latest build of the tool.
      - Reduce the input and report it with the `Program arguments` line.
      - >-
        For MLIR tools, `--mlir-pass-pipeline-crash-reproducer=repro.mlir` saves a reproducer and
        `--mlir-print-ir-before-all` shows the last pass to start.
    confidence: likely
    sources:
      - https://github.com/iree-org/iree/issues/18809
      - https://github.com/iree-org/iree/issues/18845
    examples:
      - 'PLEASE submit a bug report to https://github.com/llvm/llvm-project/issues/ and include the crash backtrace.'
      - 'Stack dump:'
