errors:
  - cause: 'cannot stat'
log: |2
  cp: cannot stat 'model.onnx': No such file or directory
  Traceback (most recent call last):
    File "/srv/app/main.py", line 2, in <module>
      subprocess.run(["cp", "model.onnx", "out/"], check=True)
    File "/usr/lib/python3.11/subprocess.py", line 571, in run
      raise CalledProcessError(retcode, process.args,
  subprocess.CalledProcessError: Command '['cp', 'model.onnx', 'out/']' returned non-zero exit status 1.
