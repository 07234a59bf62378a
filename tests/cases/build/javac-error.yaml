errors:
  - cause: 'incompatible types'
log: |2
  B.java:1: error: incompatible types: String cannot be converted to int
  class B { int f(){ return "x"; } int g(){ return y; } }
                            ^
  B.java:1: error: cannot find symbol
  class B { int f(){ return "x"; } int g(){ return y; } }
                                                   ^
    symbol:   variable y
    location: class B
  2 errors
