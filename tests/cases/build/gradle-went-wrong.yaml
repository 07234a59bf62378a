errors:
  - cause: Keystore file
log: |2
  > Task :app:validateSigningRelease FAILED

  FAILURE: Build failed with an exception.

  * What went wrong:
  Execution failed for task ':app:validateSigningRelease'.
  > Keystore file '/ci/release.jks' is not set for signing config 'release'.

  * Try:
  Run with --stacktrace option to get the stack trace.

  BUILD FAILED in 12s
