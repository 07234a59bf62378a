errors:
  - cause: ran out of
log: |2
  LLVM ERROR: ran out of lanes during packing
  PLEASE submit a bug report to https://github.com/llvm/llvm-project/issues/ and include the crash backtrace.
  Stack dump:
  0.	Program arguments: llc a.ll
   #0 0x000055d0c0de0000 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) (/usr/bin/llc+0x1234)
  Aborted (core dumped)
