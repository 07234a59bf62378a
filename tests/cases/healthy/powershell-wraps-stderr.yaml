errors: []
log: |2
  python : loading the tables
  At line:1 char:1
  + python check.py 2>&1 | Tee-Object check.log
  + ~~~~~~~~~~~~~~~~~~~~
      + CategoryInfo          : NotSpecified: (loading the tables:String) [], Remote
     Exception
      + FullyQualifiedErrorId : NativeCommandError

  12 tables
