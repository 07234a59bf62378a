errors:
  - cause: lane count
log: |2
  [E 03/01/25 10:00:00.123 4120] [taichi/ir/ir.cpp:taichi::lang::Stmt::check@120] lane count 3 is odd


  ***********************************
  * Taichi Compiler Stack Traceback *
  ***********************************
  0x7ffa1c001234: taichi::print_traceback in taichi_core.pyd
  0x7ffa1c001299: taichi::lang::Stmt::check in taichi_core.pyd
  0x7ffa2c001000: PyObject_Call in python38.dll

  Internal error occurred. Check out this page for possible solutions:
