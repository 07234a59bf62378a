errors:
  - cause: --depth
outcome: failed
log: |2
  error: --depth takes a number
  usage: bench [options]

  options:
    --depth <x>   stop at this error (default: 0.5)
    --width <x>   stop at this error (default: 0.5)
    --rate <x>   stop at this error (default: 0.5)
    --decay <x>   stop at this error (default: 0.5)
    --floor <x>   stop at this error (default: 0.5)
