errors:
  - cause: no rows
    count: 2
log: |2
  Traceback (most recent call last):
  Traceback (most recent call last):
    File "t.py", line 9, in <module>
    File "t.py", line 9, in <module>
      main()
      main()
  ValueError: the table has no rows
  ValueError: the table has no rows
