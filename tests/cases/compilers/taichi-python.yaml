errors:
  - cause: is not a vector
log: |2
  Traceback (most recent call last):
    File "sim.py", line 12, in <module>
      step()
  taichi.lang.exception.TaichiTypeError: 
  File "sim.py", line 9, in step:
      v = x.norm()
          ^^^^^^^^
  The operand is not a vector
