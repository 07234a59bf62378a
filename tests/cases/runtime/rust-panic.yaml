errors:
  - cause: 'index out of bounds'
log: |2

  thread 'main' (21998) panicked at m.rs:1:51:
  index out of bounds: the len is 0 but the index is 2
  note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
