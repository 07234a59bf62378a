errors:
  - cause: EZ1099
log: |2
  [PID: 4120] 2025-03-01-10:00:00.123.456 Invalid_Input(EZ1099): The window of operator Fold is empty.
          TraceBack (most recent call last):
          launch failed for Fold[FUNC:Launch][FILE:executor.cpp][LINE:88]
