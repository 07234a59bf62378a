errors: []
outcome: succeeded
warnings: [telemetry]
log: |2
  2025-03-01 10:00:00,000 ERROR the telemetry sink rejected the payload
  Process finished with exit code 0
