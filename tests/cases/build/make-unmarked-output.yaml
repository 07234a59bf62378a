errors:
  - cause: cart/cart.go
log: |2
  $ make lint
  ./scripts/fmt.sh
  These files are not formatted:
  cart/cart.go
  Makefile:12: recipe for target 'lint' failed
  make: *** [lint] Error 1
  The command "make lint" exited with 2.
