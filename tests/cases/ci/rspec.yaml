errors:
  - cause: 1) Cart
log: |2
  $ git clone --depth=50 https://example.org/shop.git
  $ rvm use 2.5 --install --binary --fuzzy
  curl: (22) The requested URL returned error: 404 Not Found
  Required ruby-2.5.1 is not installed - installing.
  $ bundle install --jobs=3 --retry=3
  Installing gem1 1.0.1
  Installing gem2 1.0.2
  Installing gem3 1.0.3
  Installing gem4 1.0.4
  Installing gem5 1.0.5
  Installing gem6 1.0.6
  Installing gem7 1.0.7
  Installing gem8 1.0.8
  Installing gem9 1.0.9
  Installing gem10 1.0.10
  Installing gem11 1.0.11
  Installing gem12 1.0.12
  Installing gem13 1.0.13
  Installing gem14 1.0.14
  Installing gem15 1.0.15
  Installing gem16 1.0.16
  Installing gem17 1.0.17
  Installing gem18 1.0.18
  Installing gem19 1.0.19
  Installing gem20 1.0.20
  Installing gem21 1.0.21
  Installing gem22 1.0.22
  Installing gem23 1.0.23
  Installing gem24 1.0.24
  Installing gem25 1.0.25
  Installing gem26 1.0.26
  Installing gem27 1.0.27
  Installing gem28 1.0.28
  Installing gem29 1.0.29
  Installing gem30 1.0.30
  Bundle complete! 12 Gemfile dependencies, 60 gems now installed.
  $ bundle exec rspec
  Cart
    raises an error when empty
  E, [2019-03-01T10:00:00.1 #12] ERROR -- : payment failed: card declined
    totals the lines (FAILED - 1)

  Failures:

    1) Cart totals the lines
       Failure/Error: expect(cart.total).to eq(3)

         expected: 3
              got: 2
       # ./spec/cart_spec.rb:12:in `block (2 levels) in <top (required)>'

  Finished in 0.5 seconds (files took 1 second to load)
  12 examples, 1 failure

  Failed examples:

  rspec ./spec/cart_spec.rb:10 # Cart totals the lines

  The command "bundle exec rspec" exited with 1.

  Done. Your build exited with 1.
