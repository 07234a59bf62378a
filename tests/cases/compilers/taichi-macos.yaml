errors:
  - cause: lane count
log: |2
  [E 03/01/25 10:00:00.123] [ir.cpp:check@120] lane count 3 is odd


                              * Taichi Core - Stack Traceback *
  ==========================================================================================
  |                       Module |  Offset | Function                                      |
  |----------------------------------------------------------------------------------------|
  *               taichi_core.so |     110 | taichi::Logger::error(std::string const&)     |
  *               taichi_core.so |     412 | taichi::lang::Stmt::check()                   |
  ==========================================================================================
