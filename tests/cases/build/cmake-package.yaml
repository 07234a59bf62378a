errors:
  - cause: 'Could NOT find BZip2'
log: |2
  CMake Error at /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
    Could NOT find BZip2: Found unsuitable version "1.0.8", but required is at
    least "99" (found BZIP2_LIBRARY-NOTFOUND)
  Call Stack (most recent call first):
    /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:598 (_FPHSA_FAILURE_MESSAGE)
    /usr/share/cmake-3.25/Modules/FindBZip2.cmake:66 (FIND_PACKAGE_HANDLE_STANDARD_ARGS)
    CMakeLists.txt:3 (find_package)


  -- Configuring incomplete, errors occurred!
  See also "/srv/app/c/b/CMakeFiles/CMakeOutput.log".
