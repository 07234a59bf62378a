errors:
  - cause: 'Cart::Empty: no item to price'
log: |2
  Error:
  CartTest#test_total:
  Cart::Empty: no item to price
      test/cart_test.rb:8:in 'test_total'

  3 runs, 4 assertions, 0 failures, 1 errors, 0 skips
  error: Bad exit status from /var/tmp/rpm-tmp.x1 (%check)
  ERROR: Exception(/tmp/cart-1.0-1.src.rpm) Config(fedora-42-x86_64) 1 minutes 2 seconds
  INFO: Results and/or logs in: /tmp/out
  ERROR: Command failed: 
   # bash --login -c '/usr/bin/rpmbuild -bb cart.spec'
