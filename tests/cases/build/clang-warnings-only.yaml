errors: []
warnings: [unused variable]
log: |2
  t.cc:1:22: warning: unused variable 's' [-Wunused-variable]
  int f(){ const char* s = "error: bad"; int unused; return 0; }
                       ^
  t.cc:1:44: warning: unused variable 'unused' [-Wunused-variable]
  int f(){ const char* s = "error: bad"; int unused; return 0; }
                                             ^
  2 warnings generated.
