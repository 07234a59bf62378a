errors: []
outcome: unknown
log: |2
  Loading shards: 100%|██████████| 4/4 [00:08<00:00,  2.01s/it]
