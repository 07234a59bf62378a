errors: []
outcome: succeeded
log: |2
  [1/2] Building CXX object a.o
  [2/2] Linking CXX executable a
