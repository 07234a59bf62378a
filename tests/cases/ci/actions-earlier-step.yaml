errors:
  - cause: TS2740
log: |2
  ##[group]Run ./restore.sh
  ##[endgroup]
  tar: cache.tgz: Cannot open: No such file or directory
  tar: Error is not recoverable: exiting now
  ##[group]Run npm run build
  npm run build
  if [ $? -ne 0 ]; then echo "::error::build failed: see log"; fi
  shell: /usr/bin/bash -e {0}
  ##[endgroup]
  src/a.ts(12,5): error TS2740: Type '{}' is missing the following properties from type 'Cart': id
  ##[error]Process completed with exit code 2.
  Post job cleanup.
  fatal: No url found for submodule path 'x' in .gitmodules
  Cleaning up orphan processes
