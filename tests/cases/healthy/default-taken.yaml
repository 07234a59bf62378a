errors: []
log: |
  ATC start working now, please wait for a moment.
  [ERROR] TBE(4123,atc.bin):2025-03-01-10:00:01.100.200 [bank.cc:88] read the tuning bank failed, use default.
  ATC run success, welcome to the next use.
