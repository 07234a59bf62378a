errors:
  - cause: labels
log: |2
  [rank1]: Traceback (most recent call last):
  [rank1]:   File "/srv/app/train.py", line 30, in <module>
  [rank1]:     fit()
  [rank1]: KeyError: 'labels'
  [rank0]: step 1 loss 0.4
  [rank0]: step 2 loss 0.4
  [rank0]: step 3 loss 0.4
  [rank0]: step 4 loss 0.4
  [rank0]: step 5 loss 0.4
  [rank0]: step 6 loss 0.4
  [rank0]: step 7 loss 0.4
  [rank0]: step 8 loss 0.4
  [rank0]: step 9 loss 0.4
  [rank0]: step 10 loss 0.4
  [rank0]: step 11 loss 0.4
  [rank0]: step 12 loss 0.4
  [rank0]: step 13 loss 0.4
  [rank0]: step 14 loss 0.4
  [rank0]: Training finished
