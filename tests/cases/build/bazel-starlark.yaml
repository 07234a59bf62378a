errors:
  - cause: Error in fail
log: |2
  INFO: Repository local_config_x instantiated at:
    /src/WORKSPACE:4:10: in <toplevel>
  ERROR: An error occurred during the fetch of repository 'local_config_x':
     Traceback (most recent call last):
  	File "/src/x.bzl", line 12, column 13, in _impl
  		fail("no toolkit under " + p)
  Error in fail: no toolkit under /opt/x
  ERROR: Analysis of target '//a:a' failed; build aborted:
  FAILED: Build did NOT complete successfully (0 packages loaded)
