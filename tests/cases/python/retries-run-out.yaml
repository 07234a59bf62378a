errors:
  - cause: kornia
    count: 2
log: |2
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      run()
  ModuleNotFoundError: No module named 'kornia'
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      run()
  ModuleNotFoundError: No module named 'kornia'

  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      run()
  RuntimeError: Maximum retries exceeded
