errors: []
warnings: [the lane is gone]
log: |2
  [W NPUStream.cpp:40] Warning: NPU warning, error code is 100000[Error]: 
  [Error]: Parameter verification failed. 
          Check whether the input parameters of the interface are correct.
  EH9999: Inner Error!
  EH9999: [PID: 41] 2025-03-01-10:00:00.123.456 the lane is gone[FUNC:Close][FILE:lane.cpp][LINE:12]
          TraceBack (most recent call last):
   (function operator())
