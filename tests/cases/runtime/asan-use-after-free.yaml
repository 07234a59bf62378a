errors:
  - cause: 'heap-use-after-free on address'
log: |2
  =================================================================
  ==21873==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000014 at pc 0x56014abd01dd bp 0x7ffce90a79e0 sp 0x7ffce90a79d8
  READ of size 4 at 0x602000000014 thread T0
      #0 0x56014abd01dc in main /srv/app/t.cc:2
      #1 0x7eff4e846249 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58
      #2 0x7eff4e846304 in __libc_start_main_impl ../csu/libc-start.c:360
      #3 0x56014abd00b0 in _start (/srv/app/runner+0x10b0)

  0x602000000014 is located 4 bytes inside of 8-byte region [0x602000000010,0x602000000018)
  freed by thread T0 here:
      #0 0x7eff4eaba038 in operator delete[](void*) ../../../../src/libsanitizer/asan/asan_new_delete.cpp:155
      #1 0x56014abd01a1 in main /srv/app/t.cc:2
      #2 0x7eff4e846249 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58

  previously allocated by thread T0 here:
      #0 0x7eff4eab9628 in operator new[](unsigned long) ../../../../src/libsanitizer/asan/asan_new_delete.cpp:98
      #1 0x56014abd018a in main /srv/app/t.cc:2
      #2 0x7eff4e846249 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58

  SUMMARY: AddressSanitizer: heap-use-after-free /srv/app/t.cc:2 in main
  Shadow bytes around the buggy address:
    0x0c047fff7fb0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
    0x0c047fff7fc0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
    0x0c047fff7fd0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
    0x0c047fff7fe0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
    0x0c047fff7ff0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
  =>0x0c047fff8000: fa fa[fd]fa fa fa fa fa fa fa fa fa fa fa fa fa
    0x0c047fff8010: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
    0x0c047fff8020: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
    0x0c047fff8030: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
    0x0c047fff8040: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
    0x0c047fff8050: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
  Shadow byte legend (one shadow byte represents 8 application bytes):
    Addressable:           00
    Partially addressable: 01 02 03 04 05 06 07 
    Heap left redzone:       fa
    Freed heap region:       fd
    Stack left redzone:      f1
    Stack mid redzone:       f2
    Stack right redzone:     f3
    Stack after return:      f5
    Stack use after scope:   f8
    Global redzone:          f9
    Global init order:       f6
    Poisoned by user:        f7
    Container overflow:      fc
    Array cookie:            ac
    Intra object redzone:    bb
    ASan internal:           fe
    Left alloca redzone:     ca
    Right alloca redzone:    cb
  ==21873==ABORTING
