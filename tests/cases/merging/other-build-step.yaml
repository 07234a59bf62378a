# Each step that fails in a build with -k0 has its own cause.
errors:
  - cause: "'Shape' does not name a type"
  - cause: "tables.txt, row 3 has no name"
log: |2
  FAILED: CMakeFiles/pool.dir/pool.cpp.o
  /usr/bin/c++ -o CMakeFiles/pool.dir/pool.cpp.o -c /src/pool.cpp
  /src/pool.cpp:8:1: error: 'Shape' does not name a type
  [2/4] Generating tables.inc
  FAILED: tables.inc
  cd /src/build && ./make_tables tables.inc
  make_tables: fatal error: tables.txt, row 3 has no name
  ninja: build stopped: cannot make progress due to previous errors.
