errors:
  - cause: KeyError
log: |2
  Mar  1 10:00:00 n04 python3[77]: Traceback (most recent call last):
  Mar  1 10:00:00 n04 python3[77]:   File "fit.py", line 3, in <module>
  Mar  1 10:00:00 n04 python3[77]: KeyError: 'rate'
  Mar  1 10:00:00 n04 systemd[1]: fit.service: Main process exited, code=exited, status=1/FAILURE
  Mar  1 10:00:00 n04 systemd[1]: fit.service: Failed with result 'exit-code'.
