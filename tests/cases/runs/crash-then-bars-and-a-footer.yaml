errors:
  - cause: instead
outcome: failed
log: |2
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  ValueError: the layout is gone, use the default one instead
   20%|██        | 2/10 [00:02<00:08,  1.00it/s]
   20%|██        | 2/10 [00:02<00:08,  1.00it/s]
  wandb: Find logs at: ./wandb/run-1/logs
