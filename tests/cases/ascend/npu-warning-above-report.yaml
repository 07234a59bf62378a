errors:
  - cause: EZ9999
log: |2
  [W compiler_depend.ts:487] Warning: NPU warning, error code is 507015[Error]: 
  [Error]: The aicore execution is abnormal. 
          Rectify the fault based on the error information in the ascend log.
  EZ9999: Inner Error!
  EZ9999: [PID: 41] 2025-03-01-10:00:00.123.456 the lane mask is empty[FUNC:Run][FILE:task.cc][LINE:12]
