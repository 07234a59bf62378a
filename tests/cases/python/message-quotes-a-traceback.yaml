errors:
  - cause: kornia
log: |2
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      run()
  RuntimeError: The plug-in did not load. Its own error was:

  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      run()
  ModuleNotFoundError: No module named 'kornia'
