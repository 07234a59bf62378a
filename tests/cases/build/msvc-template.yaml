errors:
  - cause: C2676
log: |2
  a.cpp
  C:\VC\include\xutility(120): error C2676: binary '<': 'const P' does not define this operator [C:\b\a.vcxproj]
  C:\VC\include\xutility(119): note: while compiling class template member function
  C:\VC\include\xutility(120): error C2056: illegal expression [C:\b\a.vcxproj]
  Build FAILED.
