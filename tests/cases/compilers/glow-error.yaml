errors:
  - cause: pads must be symmetric
log: |2
  WARNING: Logging before InitGoogleLogging() is written to STDERR
  F0301 10:00:00.123456  4120 Error.cpp:123] exitOnError(Error) got an unexpected ErrorValue: 
  Error code: MODEL_LOADER_UNSUPPORTED_ATTRIBUTE
  Error message: pads must be symmetric for this pooling

  Error return stack:
  ../lib/Importer/ONNXModelLoader.cpp:120
  ../lib/Importer/ONNXModelLoader.cpp:4120
  *** Check failure stack trace: ***
  #0 0x000055d0c0de0000 llvm::sys::PrintStackTrace(llvm::raw_ostream&) (bin/model-compiler+0x1234)
  Aborted (core dumped)
