errors:
  - cause: mailbox
    count: 3
log: |2
  ** (EXIT) worker 12 crashed: mailbox overflow
      lib/w.ex:12: W.loop/1
      lib/s.ex:40: S.run/2
  restarting
  ** (EXIT) worker 13 crashed: mailbox overflow
      lib/w.ex:12: W.loop/1
      lib/s.ex:40: S.run/2
  restarting
  ** (EXIT) worker 14 crashed: mailbox overflow
      lib/w.ex:12: W.loop/1
      lib/s.ex:40: S.run/2
