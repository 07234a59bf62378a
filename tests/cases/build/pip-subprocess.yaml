errors:
  - cause: a.h
log: |2
  WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError(': Failed to establish a new connection: [Errno -3] Temporary failure in name resolution')': /simple/a/
  Collecting a
    error: subprocess-exited-with-error
    × Building wheel for a (pyproject.toml) did not run successfully.
    ╰─> [4 lines of output]
        fatal: not a git repository (or any of the parent directories): .git
        running build_ext
        a.c:1:10: fatal error: a.h: No such file or directory
        error: command '/usr/bin/gcc' failed with exit code 1
