errors: []
outcome: interrupted
log: |2
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  Exception in thread Thread-1:
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      poll()
  ConnectionResetError: [Errno 104] Connection reset by peer
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyboardInterrupt
