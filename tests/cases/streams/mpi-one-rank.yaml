errors:
  - cause: halo
    streams:
    - rank2
log: |2
  [1,0]<stdout>:iteration 4
  [1,2]<stderr>:solver: grid.c:88: exchange: Assertion `halo <= width' failed.
  [1,2]<stderr>:[n1:04120] *** Process received signal ***
  [1,2]<stderr>:[n1:04120] Signal: Aborted (6)
  [1,0]<stderr>:[n1][[4120,1],0][btl_tcp_frag.c:242:mca_btl_tcp_frag_recv] mca_btl_tcp_frag_recv: readv failed: Connection reset by peer (104)
  mpirun noticed that process rank 2 with PID 0 on node n1 exited on signal 6 (Aborted).
