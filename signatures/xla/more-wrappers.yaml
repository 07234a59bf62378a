# Errors that TensorFlow logs and then works round.
version: 1
vendor: xla
signatures:
  - id: xla.grappler-pass-skipped
    role: harmless
    match: 'meta_optimizer\.cc:\d+\] (?P<optimiser>\w+) failed: '
    title: TensorFlow left out its {optimiser} pass
    explanation: >-
      When one of Grappler's passes fails, the graph runs without that optimisation.
    confidence: likely
    examples:
      - 'E tensorflow/core/grappler/optimizers/meta_optimizer.cc:954] layout failed: INVALID_ARGUMENT: Size of values 0 does not match size of permutation 4'
