errors:
  - cause: 'mismatched types'
  - cause: 'mismatched types'
log: |2
  error[E0308]: mismatched types
   --> m.rs:1:22
    |
  1 | fn main(){ let a:i32="x"; let b:u8=a; }
    |                  --- ^^^ expected `i32`, found `&str`
    |                  |
    |                  expected due to this

  error[E0308]: mismatched types
   --> m.rs:1:36
    |
  1 | fn main(){ let a:i32="x"; let b:u8=a; }
    |                                 -- ^ expected `u8`, found `i32`
    |                                 |
    |                                 expected due to this
    |
  help: you can convert an `i32` to a `u8` and panic if the converted value doesn't fit
    |
  1 | fn main(){ let a:i32="x"; let b:u8=a.try_into().unwrap(); }
    |                                     ++++++++++++++++++++

  error: aborting due to 2 previous errors

  For more information about this error, try `rustc --explain E0308`.
