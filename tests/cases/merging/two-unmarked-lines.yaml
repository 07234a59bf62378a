errors:
  - cause: CUTENSOR_STATUS
warnings: [CUDNN_STATUS]
log: |2
  the contraction returns CUTENSOR_STATUS_NOT_SUPPORTED on this card
  some words
  some words
  some words
  some words
  some words
  some words
  some words
  some words
  some words
  some words
  some words
  some words
  some words
  some words
  see also CUDNN_STATUS_EXECUTION_FAILED
