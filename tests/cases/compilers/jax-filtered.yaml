errors:
  - cause: tile of 7
log: |2
  jax.errors.SimplifiedTraceback: For simplicity, JAX has removed its internal frames from the traceback of the following exception. Set JAX_TRACEBACK_FILTERING=off to include these.

  The above exception was the direct cause of the following exception:

  Traceback (most recent call last):
    File "m.py", line 4, in <module>
      f(x)
  jaxlib.xla_extension.XlaRuntimeError: INTERNAL: a tile of 7 does not divide the minor dimension
