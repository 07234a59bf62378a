# CMake goes on after an error, and what it checks meanwhile does not make the next one a new failure.
errors:
  - cause: add_subdirectory given source "kernels"
log: |2
  CMake Error at CMakeLists.txt:3 (add_subdirectory):
    add_subdirectory given source "kernels" which is not an existing directory.


  -- Looking for pthread.h
  -- Looking for pthread.h - found
  -- Performing Test CMAKE_HAVE_LIBC_PTHREAD
  -- Performing Test CMAKE_HAVE_LIBC_PTHREAD - Success
  -- Found Threads: TRUE
  CMake Error at CMakeLists.txt:9 (target_link_libraries):
    Cannot specify link libraries for target "kernels" which is not built by
    this project.


  -- Configuring incomplete, errors occurred!
