errors: []
log: |2
  -- Performing Test HAS_X - Failed
  fatal: not a git repository (or any of the parent directories): .git
  Traceback (most recent call last):
    File "<string>", line 1, in <module>
  ModuleNotFoundError: No module named 'numpy'
  -- Configuring done (0.4s)
  -- Generating done (0.0s)
  -- Build files have been written to: /src/build
  [ 50%] Building C object a.o
  [100%] Linking C executable a
  [100%] Built target a
