errors:
  - cause: timed out
    diagnosis: launchers.systemd-timeout
log: |2
  Mar  1 10:00:00 n04 systemd[1]: Starting fit.service - Nightly fit...
  Mar  1 10:00:00 n04 systemd[1]: fit.service: start operation timed out. Terminating.
  Mar  1 10:00:00 n04 systemd[1]: fit.service: Main process exited, code=killed, status=15/TERM
  Mar  1 10:00:00 n04 systemd[1]: fit.service: Failed with result 'timeout'.
  Mar  1 10:00:00 n04 systemd[1]: Failed to start fit.service - Nightly fit.
