errors:
  - cause: block must be
log: |2
  triton.compiler.errors.CompilationError: at 12:11:
  def k(x, N: tl.constexpr):
      pid = tl.program_id(0)
      off = tl.arange(0, N)
            ^
  ValueError('block must be square')
