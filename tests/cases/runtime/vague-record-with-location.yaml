errors:
  - cause: layer conv3 has two outputs
log: |2
  2025-03-01 10:00:00,100 - ERROR - runner.py:58 - Failed to build the graph
  2025-03-01 10:00:00,101 - ERROR - runner.py:23 - PlacementException: layer conv3 has two outputs
