errors:
  - cause: Dependency "openblas99" not found
    diagnosis: meson.missing-dependency
    facts: {dependency: openblas99, location: "meson.build:6"}
log: |
  The Meson build system
  Version: 1.13.1
  Source dir: /srv/kernels
  Build dir: /srv/kernels/b
  Build type: native build
  Project name: kernels
  Project version: undefined
  C compiler for the host machine: cc (gcc 12.2.0 "cc (Debian 12.2.0-14+deb12u1) 12.2.0")
  C linker for the host machine: cc ld.bfd 2.40
  Host machine cpu family: x86_64
  Host machine cpu: x86_64
  Has header "stdio.h" : YES
  Has header "numa.h" : NO
  Has header "omp.h" : YES
  Has header "cblas.h" : NO
  Has header "mkl.h" : NO
  Found pkg-config: YES (/usr/bin/pkg-config) 1.8.1
  Found CMake: /usr/bin/cmake (3.25.1)
  Run-time dependency openblas99 found: NO  (tried pkg-config and cmake)

  meson.build:6:0: ERROR: Dependency "openblas99" not found (tried pkg-config and cmake)

  A full log can be found at /srv/kernels/b/meson-logs/meson-log.txt
