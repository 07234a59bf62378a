errors:
  - cause: 'ValueError: tensor pixels'
log: |2
    + Exception Group Traceback (most recent call last):
    |   File "/srv/app/main.py", line 7, in <module>
    |     asyncio.run(main())
    |   File "/usr/lib/python3.11/asyncio/runners.py", line 190, in run
    |     return runner.run(main)
    |            ^^^^^^^^^^^^^^^^
    |   File "/usr/lib/python3.11/asyncio/runners.py", line 118, in run
    |     return self._loop.run_until_complete(task)
    |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    |   File "/usr/lib/python3.11/asyncio/base_events.py", line 653, in run_until_complete
    |     return future.result()
    |            ^^^^^^^^^^^^^^^
    |   File "/srv/app/main.py", line 5, in main
    |     async with asyncio.TaskGroup() as group:
    |   File "/usr/lib/python3.11/asyncio/taskgroups.py", line 145, in __aexit__
    |     raise me from None
    | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
    +-+---------------- 1 ----------------
      | Traceback (most recent call last):
      |   File "/srv/app/main.py", line 3, in load
      |     raise ValueError(f"tensor {name} has 3 dimensions, the model takes 4")
      | ValueError: tensor pixels has 3 dimensions, the model takes 4
      +------------------------------------
