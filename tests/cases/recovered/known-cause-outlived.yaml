errors:
  - cause: label 12
log: |2
  2025-03-01 10:00:00,001 ERROR train: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 15.78 GiB total capacity)
  2025-03-01 10:00:00,001 INFO train: step 1 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 2 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 3 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 4 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 5 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 6 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 7 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 8 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 9 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 10 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 11 loss 0.4
  2025-03-01 10:00:00,001 INFO train: step 12 loss 0.4
  2025-03-01 10:00:09,001 INFO train: checkpoint saved
  Traceback (most recent call last):
    File "t.py", line 9, in <module>
      evaluate()
  ValueError: label 12 is outside the class list
