errors:
  - cause: 'arguments are required'
log: |2
  usage: main.py [-h] --model MODEL
  main.py: error: the following arguments are required: --model
