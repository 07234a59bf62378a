errors:
  - cause: No names found
    diagnosis: build.git-no-tags
log: |2
  git describe --tags > VERSION
  fatal: No names found, cannot describe anything.
  make: *** [Makefile:4: VERSION] Error 128
