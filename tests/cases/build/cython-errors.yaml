# Written by Cython 3.
errors:
  - cause: is not a type identifier
  - cause: undeclared name not builtin
log: |2
  Error compiling Cython file:
  ------------------------------------------------------------
  ...
  def f():
      cdef foo n
           ^
  ------------------------------------------------------------
  n.pyx:2:9: 'foo' is not a type identifier

  Error compiling Cython file:
  ------------------------------------------------------------
  ...
  def f():
      cdef foo n
      return bar(n)
             ^
  ------------------------------------------------------------
  n.pyx:3:11: undeclared name not builtin: bar

