errors:
  - cause: tokenizer
warnings: [upload failed]
log: |2
  2025-03-01 10:00:00,000 ERROR upload failed
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'tokenizer'
