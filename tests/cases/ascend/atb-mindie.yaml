errors:
  - cause: head count
log: |2
  [2025-03-01 10:00:00.123456] [error] [4120] [self_attention_operation.cpp:88] head count 12 is no multiple of the group count 5
  [2025-03-01 10:00:00,200] [4120] [281473] [llm] [ERROR] [model.py:40] : Setup failed
