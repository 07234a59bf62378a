errors:
  - cause: label 12
log: |2
  Trying batch size 64
  RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 15.78 GiB total capacity)
  Reducing batch size to 32
  Epoch 1: loss 0.1
  Epoch 2: loss 0.2
  Epoch 3: loss 0.3
  Epoch 4: loss 0.4
  Epoch 5: loss 0.5
  Epoch 6: loss 0.6
  Traceback (most recent call last):
    File "t.py", line 9, in <module>
      evaluate()
  ValueError: label 12 is outside the class list
