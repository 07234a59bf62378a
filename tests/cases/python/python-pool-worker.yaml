errors:
  - cause: 'ZeroDivisionError'
log: |2
  multiprocessing.pool.RemoteTraceback: 
  """
  Traceback (most recent call last):
    File "/usr/lib/python3.11/multiprocessing/pool.py", line 125, in worker
      result = (True, func(*args, **kwds))
                      ^^^^^^^^^^^^^^^^^^^
    File "/usr/lib/python3.11/multiprocessing/pool.py", line 48, in mapstar
      return list(map(*args))
             ^^^^^^^^^^^^^^^^
    File "/srv/app/main.py", line 2, in work
      def work(n): return 10 // n
                          ~~~^^~~
  ZeroDivisionError: integer division or modulo by zero
  """

  The above exception was the direct cause of the following exception:

  Traceback (most recent call last):
    File "/srv/app/main.py", line 4, in <module>
      with mp.Pool(2) as p: p.map(work, [1, 0])
                            ^^^^^^^^^^^^^^^^^^^
    File "/usr/lib/python3.11/multiprocessing/pool.py", line 367, in map
      return self._map_async(func, iterable, mapstar, chunksize).get()
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    File "/usr/lib/python3.11/multiprocessing/pool.py", line 774, in get
      raise self._value
  ZeroDivisionError: integer division or modulo by zero
