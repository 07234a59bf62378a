# Python code that JAX cannot trace.
version: 1
vendor: xla
signatures:
  - id: xla.tracer-bool
    match: 'TracerBoolConversionError: '
    title: Python control flow depends on a traced value
    explanation: >-
      Under `jit`, `vmap` or `scan` an array has no value yet, so `if`, `while`, `and`, `or` and
      `assert` cannot decide on it.
    fixes:
      - Use `jnp.where` or `jax.lax.cond` for a choice, and `jax.lax.while_loop` for a loop.
      - >-
        If the value is a setting, list it in `static_argnames`; each new value then compiles again.
    confidence: confirmed
    sources:
      - https://github.com/jax-ml/jax/blob/main/jax/_src/errors.py
    examples:
      - 'jax.errors.TracerBoolConversionError: Attempted boolean conversion of traced array with shape bool[].'

  - id: xla.needs-concrete-value
    match: 'ConcretizationTypeError: |TracerIntegerConversionError: |Shapes must be 1D sequences of concrete values'
    title: A traced value is used where JAX needs a concrete one
    explanation: >-
      Shapes, axes, `range()` bounds and Python numbers must be known while tracing, and this one is
      computed from traced data.
    fixes:
      - Mark the argument static with `static_argnames`.
      - Compute sizes from `.shape` with Python or NumPy, not `jax.numpy`.
      - Where a size depends on data, use a fixed size and a mask.
    confidence: confirmed
    sources:
      - https://github.com/jax-ml/jax/blob/main/jax/_src/errors.py
    examples:
      - 'jax.errors.ConcretizationTypeError: Abstract tracer value encountered where concrete value is expected: traced array with shape int32[]'

  - id: xla.tracer-to-numpy
    match: 'TracerArrayConversionError: '
    title: A traced value was handed to NumPy
    explanation: >-
      Inside a transformed function, a tracer was passed to a NumPy function or used to index a
      NumPy array.
    fixes:
      - Use `jax.numpy` there, and convert a table with `jnp.asarray` before indexing it.
      - For code that must run on the host, use `jax.pure_callback`.
    confidence: confirmed
    sources:
      - https://github.com/jax-ml/jax/blob/main/jax/_src/errors.py
    examples:
      - 'jax.errors.TracerArrayConversionError: The numpy.ndarray conversion method __array__() was called on traced array with shape float32[4]'

  - id: xla.leaked-tracer
    match: 'UnexpectedTracerError: '
    title: A traced value escaped from its function
    explanation: >-
      A transformed function stored a value in a global, attribute or outer list, and it was used
      after tracing ended.
    fixes:
      - Return the value instead of storing it.
      - Set `JAX_CHECK_TRACER_LEAKS=1` to fail where the leak happens.
    confidence: confirmed
    sources:
      - https://github.com/jax-ml/jax/blob/main/jax/_src/errors.py
    examples:
      - 'jax.errors.UnexpectedTracerError: Encountered an unexpected tracer.'

  - id: xla.boolean-index
    match: 'NonConcreteBooleanIndexError: '
    title: A traced boolean mask is used as an index
    explanation: The result's size would depend on the data, and compiled shapes must be static.
    fixes:
      - Keep the shape and use `jnp.where(mask, x, fill)`.
    confidence: confirmed
    sources:
      - https://github.com/jax-ml/jax/blob/main/jax/_src/errors.py
    examples:
      - 'jax.errors.NonConcreteBooleanIndexError: Array boolean indices must be concrete; got bool[8]'

  - id: xla.shapes
    broad: true
    match: 'got incompatible shapes for broadcasting|Incompatible shapes(?: for broadcasting)?: |dot_general requires contracting dimensions to have the same shape'
    title: The operands of an operation have shapes that do not fit
    explanation: >-
      The message gives both. Broadcasting needs trailing dimensions that are equal or 1, and a
      product needs equal contracted dimensions.
    fixes:
      - >-
        Print the shapes at the last frame of your own code; under `vmap` the mapped axis is not
        among them.
      - Add, move or remove an axis so that they line up.
    confidence: likely
    examples:
      - 'TypeError: add got incompatible shapes for broadcasting: (3,), (4,).'
