# Written with the wordings of ld 2.27 and make 3.82.
errors:
  - cause: 'aclInit'
    diagnosis: build.undefined-reference
  - cause: aclFinalize
log: |
  gcc main.o -o app
  main.o：在函数‘main’中：
  main.c:(.text+0x15)：对‘aclInit’未定义的引用
  main.c:(.text+0x2a)：对‘aclFinalize’未定义的引用
  collect2: 错误：ld 返回 1
  make: *** [app] 错误 1
