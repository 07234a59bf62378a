errors:
  - cause: Killed process
    diagnosis: runtime.oom-killer
log: |2
  Mar  1 10:00:00 n04 kernel: python3 invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0
  Mar  1 10:00:00 n04 kernel: oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),task=python3,pid=4120,uid=0
  Mar  1 10:00:00 n04 kernel: Memory cgroup out of memory: Killed process 4120 (python3) total-vm:90112kB, anon-rss:61200kB
  Mar  1 10:00:00 n04 systemd[1]: fit.service: A process of this unit has been killed by the OOM killer.
  Mar  1 10:00:00 n04 systemd[1]: fit.service: Main process exited, code=killed, status=9/KILL
  Mar  1 10:00:00 n04 systemd[1]: fit.service: Failed with result 'oom-kill'.
