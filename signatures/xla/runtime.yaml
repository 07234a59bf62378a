# XLA's devices, memory and GPU toolchain, under JAX and TensorFlow.
version: 1
vendor: xla
signatures:
  - id: xla.cudnn-handle
    match: 'Could not create cudnn handle: (?P<status>CUDNN_STATUS_\w+)'
    title: cuDNN could not start ({status})
    explanation: >-
      Creating its handle failed. Either too little GPU memory was left after preallocation, or the
      cuDNN, CUDA and driver versions do not fit together.
    fixes:
      - >-
        Check `nvidia-smi` for other processes, and set `XLA_PYTHON_CLIENT_PREALLOCATE=false` for
        JAX or `TF_FORCE_GPU_ALLOW_GROWTH=true` for TensorFlow.
      - If memory is free, unset `LD_LIBRARY_PATH` so that the pip CUDA libraries are used.
      - Update the NVIDIA driver.
    confidence: likely
    sources:
      - https://github.com/jthlab/phlash/issues/31
      - https://github.com/jax-ml/jax/blob/main/docs/installation.md
    examples:
      - '2024-03-02 10:00:00.000001: E cuda_dnn.cc:439] Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED'

  - id: xla.dnn-unavailable
    role: consequence
    match: 'RuntimeError: FAILED_PRECONDITION: DNN library initialization failed'
    title: XLA could not initialise cuDNN
    explanation: >-
      This exception does not say why. An earlier error line from `cuda_dnn.cc` does: a version
      mismatch, an old driver or no free GPU memory.
    fixes:
      - Capture standard error and read the lines before the traceback.
      - Unset `LD_LIBRARY_PATH`, check free memory in `nvidia-smi`, and update the driver.
    confidence: likely
    sources:
      - https://github.com/jax-ml/jax/blob/main/docs/installation.md
    examples:
      - 'jaxlib.xla_extension.XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details.'

  - id: xla.out-of-memory
    match: '(?:RESOURCE_EXHAUSTED|Resource exhausted): .*(?:Out of memory|[Ff]ailed to allocate|Error allocating device buffer|Ran out of memory|Attempting to (?:allocate|reserve))|OOM when allocating tensor'
    title: XLA ran out of device memory
    explanation: >-
      The computation needs more than the allocator has left. On a GPU, JAX claims 75% of the memory
      at start and TensorFlow nearly all, so a second process or framework can starve this one.
    fixes:
      - Lower the batch size or sequence length, or recompute activations (`jax.checkpoint` in JAX).
      - >-
        Check for other users of the device; to share a GPU, set
        `XLA_PYTHON_CLIENT_PREALLOCATE=false` or `TF_FORCE_GPU_ALLOW_GROWTH=true`.
      - If JAX is alone on the GPU, give it more with `XLA_PYTHON_CLIENT_MEM_FRACTION=.95`.
    confidence: confirmed
    sources:
      - https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst
    examples:
      - 'jax.errors.JaxRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 2147483648 bytes.'

  - id: xla.allocator-exhausted
    severity: warning
    match: 'Allocator \((?P<allocator>\w+)\) ran out of memory trying to allocate (?P<size>[\d.]+\w*B)'
    unless:
      - 'The caller indicates that this is not a failure'
    title: '{allocator} could not allocate {size}'
    explanation: >-
      The allocator's pool is full or too fragmented. The run fails unless the caller can do without
      that memory.
    fixes:
      - Lower the batch size, and check for other processes on the device.
      - If JAX is alone on the GPU, give it more with `XLA_PYTHON_CLIENT_MEM_FRACTION=.95`.
    confidence: confirmed
    sources:
      - https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst
    examples:
      - '2024-03-02 10:00:00.000001: W bfc_allocator.cc:485] Allocator (GPU_0_bfc) ran out of memory trying to allocate 1.50GiB (rounded to 1610612736)'

  - id: xla.scratch-memory
    role: harmless
    match: 'ran out of memory trying to allocate .*The caller indicates that this is not a failure'
    title: An optional workspace did not fit in device memory
    explanation: The operation carries on with an algorithm that needs less, which may be slower.
    confidence: likely
    examples:
      - 'W bfc_allocator.cc:296] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB with freed_by_count=0. The caller indicates that this is not a failure'

  - id: xla.libdevice
    match: 'libdevice not found at|libdevice is required by this HLO module but was not found'
    title: XLA cannot find CUDA's libdevice
    explanation: >-
      Compiling GPU kernels needs `nvvm/libdevice/libdevice.10.bc` from the CUDA toolkit, and none
      of the directories searched has it.
    fixes:
      - >-
        Find `libdevice.10.bc`, and set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR` to the directory
        that contains `nvvm`.
      - If there is none, install the nvcc part of the toolkit for your CUDA version.
    confidence: confirmed
    sources:
      - https://github.com/tensorflow/tensorflow/issues/60790
    examples:
      - 'tensorflow.python.framework.errors_impl.InternalError: libdevice not found at ./libdevice.10.bc'

  - id: xla.libdevice-directory
    severity: warning
    match: 'Can''t find libdevice directory'
    title: XLA cannot find CUDA's libdevice directory
    explanation: GPU kernels that use its maths functions will fail to compile.
    fixes:
      - Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR` to the CUDA directory that contains `nvvm`.
    confidence: confirmed
    sources:
      - https://github.com/tensorflow/tensorflow/issues/60790
    examples:
      - 'W nvptx_helper.cc:56] Can''t find libdevice directory ${CUDA_DIR}/nvvm/libdevice.'

  - id: xla.unknown-flag
    match: 'Unknown flags? in XLA_FLAGS: (?P<flag>\S+)'
    title: This XLA does not know the flag {flag}
    explanation: >-
      XLA aborts on any unknown entry in `XLA_FLAGS`, and flags come and go between releases.
    fixes:
      - >-
        Remove or correct it. If you did not set it, look in the container image, the job script and
        any library that sets `XLA_FLAGS`.
    confidence: confirmed
    examples:
      - 'F0102 10:00:00.000001 51 parse_flags_from_env.cc:224] Unknown flag in XLA_FLAGS: --xla_gpu_fast'

  - id: xla.x64-on-tpu
    match: 'While rewriting computation to not contain X64 element types'
    title: A 64-bit operation cannot run on this TPU
    explanation: >-
      XLA rewrites 64-bit types into 32-bit ones, and has no rewrite for the instruction quoted.
    fixes:
      - Cast that operation's inputs to `int32` or `float32`.
    confidence: likely
    sources:
      - https://github.com/pytorch/xla/issues/6700
    examples:
      - 'RuntimeError: UNIMPLEMENTED: While rewriting computation to not contain X64 element types, XLA encountered an HLO for which this rewriting is not implemented'

  - id: xla.ptxas-failed
    broad: true
    match: 'ptxas exited with non-zero error code'
    title: ptxas failed on the code that XLA generated
    explanation: >-
      The CUDA assembler rejected the kernel or crashed. It is often older than the GPU or than this
      XLA expects.
    fixes:
      - Read ptxas's own text after `output:`, and check `ptxas --version`.
      - Try another version of CUDA's nvcc package.
    confidence: likely
    sources:
      - https://github.com/google-deepmind/mujoco_playground/issues/113
    examples:
      - 'jaxlib.xla_extension.XlaRuntimeError: INTERNAL: ptxas exited with non-zero error code 139, output:'

  - id: xla.backend-unavailable
    broad: true
    match: 'RuntimeError: Unable to initialize backend ''(?P<backend>\w+)'''
    title: JAX could not start its {backend} backend
    explanation: >-
      The plugin is missing or does not match jaxlib, or the device is absent or in use. The text
      after the backend's name says which.
    fixes:
      - Check that the device is visible to this process and not held by another.
      - Install `jax`, `jaxlib` and the plugin together, through the extra for your accelerator.
      - '`JAX_PLATFORMS=cpu` runs without it.'
    confidence: likely
    sources:
      - https://github.com/jax-ml/jax/blob/main/docs/installation.md
    examples:
      - 'RuntimeError: Unable to initialize backend ''cuda'': FAILED_PRECONDITION: No visible GPU devices.'

  - id: xla.cpu-only-jaxlib
    severity: warning
    match: 'but a CUDA-enabled jaxlib is not installed'
    title: JAX is not using the GPU
    explanation: >-
      The machine seems to have an NVIDIA GPU, but JAX's CUDA plugin is not installed or did not
      load.
    fixes:
      - >-
        Install the extra for your CUDA version, such as `jax[cuda12]`, and check `jax.devices()`.
    confidence: confirmed
    sources:
      - https://github.com/jax-ml/jax/blob/main/docs/installation.md
    examples:
      - 'WARNING:jax._src.xla_bridge:An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.'

  - id: xla.no-kernel
    broad: true
    match: 'Detected unsupported operations when trying to compile graph|No registered ''\w+'' OpKernel for|No OpKernel was registered to support Op'
    title: TensorFlow has no kernel for an operation on this device
    explanation: >-
      The operation named is not implemented for this device and data type, or cannot be compiled by
      XLA.
    fixes:
      - Move it out of the `jit_compile=True` function, or place it on the CPU.
      - Cast its inputs to a supported type, or replace it.
    confidence: likely
    examples:
      - 'InvalidArgumentError: Detected unsupported operations when trying to compile graph f on XLA_GPU_JIT: StringLength'

  - id: xla.internal-check
    broad: true
    match: 'RET_CHECK failure \((?P<source>[^)]+)\)'
    title: An internal check of XLA failed at {source}
    explanation: >-
      The compiler reached a state that it does not expect, which is usually a defect in XLA that
      this program exposes.
    fixes:
      - Try the latest release, without custom `XLA_FLAGS`.
      - Save the program with `XLA_FLAGS=--xla_dump_to=DIR` and report it.
    confidence: likely
    examples:
      - 'jaxlib.xla_extension.XlaRuntimeError: INTERNAL: RET_CHECK failure (xla/service/gpu/fusion.cc:90) root != nullptr'

  - id: xla.check-failed
    broad: true
    match: 'Check failed: (?P<condition>.+)'
    also:
      - '\bxla::|/xla/\S+\.cc:\d+\]'
    title: 'An internal check of XLA failed: {condition}'
    explanation: >-
      XLA aborted on a condition that it expects always to hold. That is usually a defect that this
      program exposes, or a plugin that does not match its framework; the frames under the logging
      calls name the pass.
    fixes:
      - >-
        Upgrade the framework and its accelerator plugin together, and run without custom
        `XLA_FLAGS`.
      - Save the program with `XLA_FLAGS=--xla_dump_to=DIR` and report it with the stack trace.
    confidence: likely
    examples:
      - |-
        F0102 10:00:00.000001 51 layout.cc:54] Check failed: shape.IsArray()
            @     0x7f00000010f1  xla::LayoutUtil::Minor()

  - id: xla.graph-execution
    role: consequence
    match: 'Graph execution error:\s*$|JIT compilation failed\.\s*$'
    examples:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:'

  # The instruction is quoted over many lines, and the status comes after it.
  - id: xla.tuning-failed
    role: consequence
    broad: true
    match: 'Could not get config for HLO: '
    title: XLA could not tune a kernel
    explanation: The status after the quoted instruction says why.
    fixes:
      - Read the line that ends the instruction, from `Status:` on.
    confidence: likely
    examples:
      - 'E0102 10:00:00.000001      51 config_assigner.cc:478] Could not get config for HLO: %fusion.1 = f32[8,8]{1,0} fusion(%x), kind=kCustom, calls='
