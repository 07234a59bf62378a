errors:
  - cause: 'FileNotFoundError'
log: |2
  Traceback (most recent call last):
    File "/srv/app/main.py", line 3, in <module>
      cache["resnet"]
      ~~~~~^^^^^^^^^^
  KeyError: 'resnet'

  During handling of the above exception, another exception occurred:

  Traceback (most recent call last):
    File "/srv/app/main.py", line 5, in <module>
      open("weights/resnet.bin")
  FileNotFoundError: [Errno 2] No such file or directory: 'weights/resnet.bin'
