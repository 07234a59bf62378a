errors: []
warnings: ['KeyboardInterrupt:']
outcome: interrupted
log: |2
  KeyboardInterrupt                         Traceback (most recent call last)
  Cell In[4], line 3
        1 for step in range(9):
        2     loss = 0
  ----> 3     loss = 1 + train(step)
        4     print("ERROR: CUDA out of memory. Tried to allocate 2 GiB")

  KeyboardInterrupt:
  the next cell's output
