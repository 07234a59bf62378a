errors:
  - cause: 'RecursionError'
log: |2
  Traceback (most recent call last):
    File "/srv/app/main.py", line 3, in <module>
      import sys; sys.setrecursionlimit(40); walk(1)
                                             ^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
    File "/srv/app/main.py", line 2, in visit
      def visit(n): return walk(n + 1) if n % 50 else visit(n + 1)
                           ^^^^^^^^^^^
    File "/srv/app/main.py", line 1, in walk
      def walk(n): return visit(n)
                          ^^^^^^^^
  RecursionError: maximum recursion depth exceeded
