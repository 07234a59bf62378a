errors:
  - cause: index out of range
log: |2
  === RUN   TestA
  --- PASS: TestA (0.00s)
  === RUN   TestB
  --- FAIL: TestB (0.00s)
  panic: runtime error: index out of range [3] with length 3 [recovered]
  	panic: runtime error: index out of range [3] with length 3

  goroutine 7 [running]:
  testing.tRunner.func1(0xc0000b6100)
  	/usr/local/go/src/testing/testing.go:874 +0x3a3
  FAIL	example.org/b	0.02s
