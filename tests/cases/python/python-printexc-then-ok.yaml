errors: []
warnings: [ModuleNotFoundError]
log: |2
  Traceback (most recent call last):
    File "/srv/app/main.py", line 2, in <module>
      try: import flash_attn
           ^^^^^^^^^^^^^^^^^
  ModuleNotFoundError: No module named 'flash_attn'
  epoch 0 loss 0.9
  epoch 1 loss 0.8
  epoch 2 loss 0.7
  epoch 3 loss 0.6
  Training completed
