errors:
  - cause: no kernel takes an input of 0x3x224
    count: 3
log: |
  2025-03-01 10:00:00,000 ERROR no kernel takes an input of 0x3x224
  2025-03-01 10:00:01,000 ERROR no kernel takes an input of 1x3x224
  2025-03-01 10:00:02,000 ERROR no kernel takes an input of 16x3x224x224
