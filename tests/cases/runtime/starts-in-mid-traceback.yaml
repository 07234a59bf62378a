errors:
  - cause: NoRoute
log: |2
      return self.route(x)
    File "/src/r.py", line 4, in route
      raise NoRoute(name)
  NoRoute: nothing serves /a
