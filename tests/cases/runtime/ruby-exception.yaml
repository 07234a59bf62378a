errors:
  - cause: undefined method
log: |2
  $ bundle exec rake
  /src/lib/a.rb:3:in `total': undefined method `sum' for nil:NilClass (NoMethodError)
  	from /src/lib/b.rb:9:in `run'
  	from /src/bin/go:4:in `<main>'
  rake aborted!
  Command failed with status (1): [ruby -I"lib" test/a.rb]
  Tasks: TOP => default => test
  (See full trace by running task with --trace)
  The command "bundle exec rake" exited with 1.
