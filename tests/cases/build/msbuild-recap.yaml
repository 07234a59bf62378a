errors:
  - cause: C2065
log: |2
  2>C:\src\a.cpp(12,5): error C2065: 'q': undeclared identifier [C:\b\a.vcxproj]
  2>Done Building Project "C:\b\a.vcxproj" (default targets) -- FAILED.

  Build FAILED.

         "C:\b\a.vcxproj" (default target) (2) ->
         (ClCompile target) ->
           C:\src\a.cpp(12,5): error C2065: 'q': undeclared identifier [C:\b\a.vcxproj]

      0 Warning(s)
      1 Error(s)
