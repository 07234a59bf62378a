errors:
  - cause: declared but not used
  - cause: too many arguments
log: |2
  $ go build ./...
  # example.org/shop/cart
  cart/cart.go:12:2: total declared but not used
  cart/cart.go:19:9: too many arguments to return
  	have (int, error)
  	want (int)
  The command "go build ./..." failed and exited with 2 during .

  Your build has been stopped.
