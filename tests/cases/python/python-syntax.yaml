errors:
  - cause: 'SyntaxError'
log: |2
    File "/srv/app/main.py", line 1
      def f(:
            ^
  SyntaxError: invalid syntax
