errors:
  - cause: is not sorted
log: |2
  $ python manage.py test
  Traceback (most recent call last):
    File "shop/api.py", line 4, in get
      r = fetch()
  ModuleNotFoundError: No module named 'lxml'
  ....
  The command "python manage.py test" exited with 0.
  $ ./check-authors.sh
  AUTHORS is not sorted
  The command "./check-authors.sh" exited with 1.
  Done. Your build exited with 1.
