errors:
  - cause: Invalid write
log: |2
  ==4842== Memcheck, a memory error detector
  ==4842== Copyright (C) 2002-2022, and GNU GPL'd, by Julian Seward et al.
  ==4842== Using Valgrind-3.19.0 and LibVEX; rerun with -h for copyright info
  ==4842== Command: ./v
  ==4842== 
  ==4842== Invalid write of size 4
  ==4842==    at 0x109170: main (v.c:2)
  ==4842==  Address 0x4a41044 is 0 bytes after a block of size 4 alloc'd
  ==4842==    at 0x48417B4: malloc (in /usr/libexec/valgrind/vgpreload_memcheck-amd64-linux.so)
  ==4842==    by 0x10915A: main (v.c:2)
  ==4842== 
  ==4842== 
  ==4842== HEAP SUMMARY:
  ==4842==     in use at exit: 0 bytes in 0 blocks
  ==4842==   total heap usage: 1 allocs, 1 frees, 4 bytes allocated
  ==4842== 
  ==4842== All heap blocks were freed -- no leaks are possible
  ==4842== 
  ==4842== For lists of detected and suppressed errors, rerun with: -s
  ==4842== ERROR SUMMARY: 1 errors from 1 contexts (suppressed: 0 from 0)
