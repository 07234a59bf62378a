errors:
  - cause: 'Cannot find source file'
log: |2
  -- The C compiler identification is GNU 12.2.0
  -- Detecting C compiler ABI info
  -- Detecting C compiler ABI info - done
  -- Check for working C compiler: /usr/bin/cc - skipped
  -- Detecting C compile features
  -- Detecting C compile features - done
  -- Configuring done
  CMake Error at CMakeLists.txt:3 (add_executable):
    Cannot find source file:

      nope.c


  CMake Error at CMakeLists.txt:3 (add_executable):
    No SOURCES given to target: a


  CMake Generate step failed.  Build files cannot be regenerated correctly.
