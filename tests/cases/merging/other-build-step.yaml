# Each step that fails in a build with -k0 has its own cause.
errors:
  - cause: "'Shape' does not name a type"
  - cause: undefined reference to `grow(int)'
log: |2
  [1/4] Building CXX object CMakeFiles/pool.dir/pool.cpp.o
  FAILED: CMakeFiles/pool.dir/pool.cpp.o
  /usr/bin/c++ -o CMakeFiles/pool.dir/pool.cpp.o -c /src/pool.cpp
  /src/pool.cpp:8:1: error: 'Shape' does not name a type
  [2/4] Linking CXX executable tool
  FAILED: tool
  : && /usr/bin/c++ CMakeFiles/tool.dir/tool.cpp.o -o tool && :
  tool.cpp:(.text+0xe): undefined reference to `grow(int)'
  collect2: error: ld returned 1 exit status
  ninja: build stopped: cannot make progress due to previous errors.
