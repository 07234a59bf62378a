errors: []
outcome: unknown
log: |2
  2025-03-01 10:00:00,000 INFO the first pass finished
  2025-03-01 10:00:00,000 INFO the allocator cannot place layer 4
