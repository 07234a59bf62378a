errors:
  - cause: kornia_x
    count: 4
    diagnosis: python.missing-module
log: |2
  Traceback (most recent call last):
    File "/app/fit.py", line 10, in <module>
      step()
    File "/app/fit.py", line 5, in step
  Traceback (most recent call last):
      import model
    File "/app/fit.py", line 10, in <module>
    File "/app/model.py", line 1, in <module>
      import kornia_x
  ModuleNotFoundError: No module named 'kornia_x'
      step()
    File "/app/fit.py", line 5, in step
      import model
    File "/app/model.py", line 1, in <module>
      import kornia_x
  ModuleNotFoundError: No module named 'kornia_x'
  Traceback (most recent call last):
    File "/app/fit.py", line 10, in <module>
      step()
    File "/app/fit.py", line 5, in step
      import model
    File "/app/model.py", line 1, in <module>
      import kornia_x
  ModuleNotFoundError: No module named 'kornia_x'
  Traceback (most recent call last):
    File "/app/fit.py", line 10, in <module>
      step()
    File "/app/fit.py", line 5, in step
      import model
    File "/app/model.py", line 1, in <module>
      import kornia_x
  ModuleNotFoundError: No module named 'kornia_x'
