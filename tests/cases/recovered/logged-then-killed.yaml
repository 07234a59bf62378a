errors:
  - cause: Killed
log: |2
  2025-03-01 10:00:00,001 ERROR data: record 12 has no label
  2025-03-01 10:00:01,001 INFO train: step 1 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 2 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 3 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 4 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 5 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 6 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 7 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 8 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 9 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 10 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 11 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 12 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 13 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 14 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 15 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 16 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 17 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 18 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 19 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 20 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 21 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 22 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 23 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 24 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 25 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 26 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 27 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 28 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 29 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 30 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 31 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 32 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 33 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 34 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 35 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 36 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 37 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 38 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 39 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 40 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 41 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 42 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 43 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 44 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 45 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 46 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 47 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 48 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 49 loss 0.4
  2025-03-01 10:00:01,001 INFO train: step 50 loss 0.4
  run.sh: line 4:  4120 Killed                  python train.py
