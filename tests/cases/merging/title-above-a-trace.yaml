errors:
  - cause: tokenizer
  - cause: Error when
log: |2
  Error when exporting the vision model to ONNX
  steps to reproduce
  run the script
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'tokenizer'
