# cuBLAS, cuDNN and the other maths libraries.
version: 1
vendor: cuda
signatures:
  - id: cuda.cublas-start-failed
    broad: true
    match: 'CUBLAS_STATUS_(?:ALLOC_FAILED|NOT_INITIALIZED)'
    title: cuBLAS could not start, usually because the GPU is full
    explanation: >-
      Creating a cuBLAS handle needs free GPU memory and a healthy context. It also fails as an echo
      of an earlier device-side assert.
    fixes:
      - >-
        Check free memory with `nvidia-smi`, and lower the batch size or the share that the
        framework reserves.
      - >-
        Look for an `Assertion ... failed` line from a kernel, and rerun with
        `CUDA_LAUNCH_BLOCKING=1` to expose an earlier fault.
    confidence: likely
    sources:
      - https://github.com/QwenLM/Qwen3/issues/873
      - https://github.com/OptimalScale/LMFlow/issues/114
    examples:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'

  - id: cuda.cublas-execution-failed
    broad: true
    match: 'CUBLAS_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR|MAPPING_ERROR)'
    title: A cuBLAS kernel failed to run
    explanation: >-
      cuBLAS is often only the first to notice a fault of an earlier kernel, such as an index out of
      range. Otherwise its version may not suit the GPU.
    fixes:
      - >-
        Look for an `Assertion ... failed` line from a kernel, and rerun with
        `CUDA_LAUNCH_BLOCKING=1` to expose an earlier fault.
      - Run the same step on the CPU, which checks shapes and indices.
      - >-
        Check that the framework's CUDA version supports this GPU, and that `LD_LIBRARY_PATH` brings
        in no other cuBLAS.
    confidence: likely
    sources:
      - https://github.com/clovaai/bros/issues/14
    examples:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm( handle, opa, opb, m, n, k)`'

  - id: cuda.cublas-not-supported
    broad: true
    match: 'CUBLAS_STATUS_(?:NOT_SUPPORTED|ARCH_MISMATCH)'
    title: cuBLAS has no kernel for this multiplication on this GPU
    explanation: >-
      The combination of data types, layout and alignment is not available here. bfloat16 needs
      compute capability 8.0, and FP8 8.9.
    fixes:
      - Try float16 or float32, with contiguous operands whose dimensions are multiples of 16.
      - Rerun with `CUBLASLT_LOG_LEVEL=1`, which prints the reason.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/CUDALibrarySamples/issues/180
    examples:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling cublasLtMatmulAlgoGetHeuristic'

  - id: cuda.cublas-invalid-value
    broad: true
    match: 'CUBLAS_STATUS_INVALID_VALUE'
    title: cuBLAS was given an invalid argument
    explanation: >-
      A dimension, leading dimension or pointer is not valid. From a framework, this can also mean
      that two cuBLAS versions are mixed.
    fixes:
      - Check the operands' shapes, by running the step on the CPU.
      - Rerun with `LD_LIBRARY_PATH` unset, so that the framework loads its own cuBLAS.
      - Rerun with `CUBLASLT_LOG_LEVEL=1`.
    confidence: possible
    examples:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasGemmEx( handle, opa, opb, m, n, k)`'

  - id: cuda.toolkit-library-missing
    broad: true
    match: '(?P<library>lib(?:cublasLt|cublas|cudart|nvrtc)\.so\.(?P<cuda_version>\d+)[.\d]*): cannot open shared object file: No such file'
    title: '{library}, a CUDA {cuda_version} library, cannot be found'
    explanation: >-
      The program or one of its libraries was built for CUDA {cuda_version}. That version is not
      installed or not on the loader's path, and another major version cannot stand in for it.
    fixes:
      - >-
        See which CUDA is installed with `ldconfig -p` and `pip list`. If it is another version,
        install the build of the failing package that was made for it.
      - >-
        Otherwise install the CUDA {cuda_version} libraries, and add their folder to
        `LD_LIBRARY_PATH`.
      - '`LD_DEBUG=libs` shows which library asks for {library}.'
    confidence: likely
    examples:
      - 'ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory'

  - id: cuda.cudnn-too-old
    match: 'Loaded runtime CuDNN library: (?P<loaded>[\d.]+).* but source was compiled with:? (?P<required>[\d.]*\d)'
    title: cuDNN {loaded} was loaded, but the framework was built for {required}
    explanation: >-
      The loaded cuDNN must have the same major version and at least the same minor one. Errors
      about convolution algorithms or a missing DNN library follow from this.
    fixes:
      - Install cuDNN {required}, or a later release of that major version.
      - Find the copy that is loaded with `LD_DEBUG=libs`, and take it off `LD_LIBRARY_PATH`.
      - >-
        If another package pins the older cuDNN, use a new environment with the CUDA packages that
        the framework asks for, such as `jax[cuda12]`.
    confidence: confirmed
    sources:
      - https://github.com/tensorflow/models/issues/10440
      - https://github.com/jax-ml/jax/issues/16901
    examples:
      - 'E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:466] Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3.0.'

  - id: cuda.cudnn-mixed
    match: 'Could not load library (?P<library>libcudnn\w*\.so[.\d]*\d).*(?:undefined symbol|symbol \S+.* not defined)'
    title: '{library} comes from another cuDNN installation than the rest'
    explanation: >-
      cuDNN is several libraries that must share one version. Typically the framework's bundled copy
      is mixed with a system one.
    fixes:
      - >-
        Take the system's CUDA folders out of `LD_LIBRARY_PATH`, or put the bundled
        `nvidia/cudnn/lib` first.
      - Rerun with `LD_DEBUG=libs` to see where each `libcudnn` comes from.
    confidence: likely
    sources:
      - https://github.com/pytorch/pytorch/issues/119989
    examples:
      - 'Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn5queryEv'

  - id: cuda.cudnn-version-mismatch
    match: 'CUDNN_STATUS_(?:SUBLIBRARY_)?VERSION_MISMATCH|cuDNN version incompatibility'
    title: Parts of different cuDNN versions are loaded
    explanation: >-
      cuDNN is several libraries that must share one version. Typically the framework's bundled copy
      is mixed with a system one.
    fixes:
      - >-
        Take the system's CUDA folders out of `LD_LIBRARY_PATH`, or put the bundled
        `nvidia/cudnn/lib` first.
      - Rerun with `LD_DEBUG=libs` to see where each `libcudnn` comes from.
    confidence: likely
    sources:
      - https://github.com/pytorch/pytorch/issues/119989
    examples:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH'

  - id: cuda.cudnn-missing
    match: 'Could not load library libcudnn.*libcudnn\w*\.so[.\d]*: cannot open shared object|Unable to load any of \{libcudnn|Could not (?:locate|load library) cudnn\w*64_\d+\.dll|Invalid handle\. Cannot load symbol cudnn'
    title: A cuDNN library that the program needs could not be loaded
    explanation: >-
      The number in the file's name is the cuDNN major version that it wants. That version is not
      installed, or its folder is not on the loader's path.
    fixes:
      - >-
        Install that major version, for instance `pip install "nvidia-cudnn-cu12==9.*"`. Versions 8
        and 9 cannot replace each other.
      - >-
        Add its folder (`nvidia/cudnn/lib` in `site-packages`) to `LD_LIBRARY_PATH`, or to `PATH` on
        Windows, before starting the program.
    confidence: likely
    sources:
      - https://github.com/daswer123/xtts-finetune-webui/issues/18
    examples:
      - 'Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file: No such file or directory'
      - 'Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9.1, libcudnn_ops.so.9, libcudnn_ops.so}'

  - id: cuda.cudnn-no-algorithm
    role: consequence
    match: 'was unable to find an engine to execute this computation|Unable to find a valid cuDNN algorithm to run convolution|Failed to get convolution algorithm|DNN library is not found|DNN library initialization failed'
    title: cuDNN could not run the convolution
    explanation: >-
      No algorithm worked. Usually cuDNN failed to load or initialize, or the GPU has no memory left
      for a workspace.
    fixes:
      - >-
        Look above for a message about loading cuDNN or its version, and keep other copies off
        `LD_LIBRARY_PATH`.
      - Check free GPU memory, and try a smaller batch.
      - >-
        Rerun with `CUDNN_LOGLEVEL_DBG=2 CUDNN_LOGDEST_DBG=stderr` (`CUDNN_LOGERR_DBG=1` before
        cuDNN 9), and read the `Reason:` line.
    confidence: likely
    sources:
      - https://github.com/pytorch/pytorch/issues/119989
      - https://github.com/tensorflow/models/issues/10440
    examples:
      - 'RuntimeError: FIND was unable to find an engine to execute this computation'

  - id: cuda.cudnn-bad-param
    broad: true
    match: 'CUDNN_STATUS_BAD_PARAM'
    title: cuDNN was given an invalid descriptor or argument
    explanation: >-
      A tensor has a dimension of zero, or shapes, types or strides do not agree with one another.
    fixes:
      - >-
        Print the shapes and types going into the layer, and look for an empty batch or an input
        smaller than the kernel.
      - >-
        Rerun with `CUDNN_LOGLEVEL_DBG=2 CUDNN_LOGDEST_DBG=stderr` (`CUDNN_LOGERR_DBG=1` before
        cuDNN 9), and read the `Reason:` line.
    confidence: likely
    sources:
      - https://docs.nvidia.com/deeplearning/cudnn/latest/reference/troubleshooting.html
    examples:
      - 'F0304 10:15:02.114 611 cudnn.hpp:122] Check failed: status == CUDNN_STATUS_SUCCESS (3 vs. 0)  CUDNN_STATUS_BAD_PARAM'

  - id: cuda.cudnn-start-failed
    broad: true
    match: 'CUDNN_STATUS_(?:NOT_INITIALIZED|ALLOC_FAILED|INTERNAL_ERROR_(?:DEVICE|HOST)_ALLOCATION_FAILED)|Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'
    title: cuDNN could not start or get memory
    explanation: >-
      The usual reason is that the GPU is already full. A cuDNN build that does not suit the driver
      or CUDA version fails the same way.
    fixes:
      - Check free memory with `nvidia-smi`. In TensorFlow, set `TF_FORCE_GPU_ALLOW_GROWTH=true`.
      - Check that cuDNN is the build for this CUDA major version, and that the driver supports it.
      - >-
        Rerun with `CUDNN_LOGLEVEL_DBG=2 CUDNN_LOGDEST_DBG=stderr` (`CUDNN_LOGERR_DBG=1` before
        cuDNN 9), and read the `Reason:` line.
    confidence: likely
    sources:
      - https://docs.nvidia.com/deeplearning/cudnn/latest/reference/troubleshooting.html
    examples:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'

  - id: cuda.cudnn-execution-failed
    broad: true
    match: 'CUDNN_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR|MAPPING_ERROR)|CUDNN_BACKEND_API_FAILED'
    title: A cuDNN operation failed on the GPU
    explanation: >-
      The status is unspecific. cuDNN returns it when an earlier kernel has already faulted or the
      GPU is full, and sometimes when it is too old for the GPU.
    fixes:
      - >-
        Look for an `Assertion ... failed` line from a kernel, and rerun with
        `CUDA_LAUNCH_BLOCKING=1` to expose an earlier fault.
      - Try a smaller batch, and check that the framework's CUDA version supports this GPU.
      - >-
        Rerun with `CUDNN_LOGLEVEL_DBG=2 CUDNN_LOGDEST_DBG=stderr` (`CUDNN_LOGERR_DBG=1` before
        cuDNN 9), and read the `Reason:` line.
    confidence: possible
    sources:
      - https://docs.nvidia.com/deeplearning/cudnn/latest/reference/troubleshooting.html
    examples:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'

  - id: cuda.cudnn-not-supported
    broad: true
    match: 'CUDNN_STATUS_(?:NOT_SUPPORTED|ARCH_MISMATCH)'
    title: cuDNN does not support this operation as given
    explanation: >-
      It has no kernel for this layout, type or size on this GPU. Non-contiguous inputs and tensors
      of over 2^31 elements are common triggers.
    fixes:
      - Make the input contiguous, and try a smaller batch or float32.
      - Set `torch.backends.cudnn.enabled = False` in PyTorch to confirm that cuDNN is the limit.
      - >-
        Rerun with `CUDNN_LOGLEVEL_DBG=2 CUDNN_LOGDEST_DBG=stderr` (`CUDNN_LOGERR_DBG=1` before
        cuDNN 9), and read the `Reason:` line.
    confidence: likely
    sources:
      - https://docs.nvidia.com/deeplearning/cudnn/latest/reference/troubleshooting.html
    examples:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.'

  - id: cuda.cudnn-plan-warning
    role: harmless
    match: 'UserWarning: Plan failed with a cudnnException.*CUDNN_STATUS_NOT_SUPPORTED'
    title: PyTorch tried a cuDNN plan and moved on
    explanation: >-
      PyTorch 2.3.0 warns when one candidate plan is unsupported, and then uses another. The warning
      is gone in 2.3.1.
    confidence: likely
    sources:
      - https://github.com/pytorch/pytorch/issues/121834
      - https://github.com/Nerogar/OneTrainer/issues/397
    examples:
      - 'conv.py:605: UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'

  - id: cuda.fft-or-solver-failed
    broad: true
    match: 'CUFFT_(?:INTERNAL_ERROR|ALLOC_FAILED)|CUSOLVER_STATUS_(?:INTERNAL_ERROR|ALLOC_FAILED|NOT_INITIALIZED|EXECUTION_FAILED)'
    title: cuFFT or cuSOLVER failed on this GPU
    explanation: >-
      These libraries fail this way when the GPU has no memory for their workspace, or is newer than
      their CUDA version.
    fixes:
      - Check free memory with `nvidia-smi`.
      - Install a build of the framework for a CUDA version that supports this GPU.
      - Run the operation on the CPU, and check its input for NaN.
    confidence: possible
    examples:
      - 'RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR'

  - id: cuda.library-logged-error
    broad: true
    match: '(?i)\]\[(?P<library>cublasLt|cusparseLt|cuDSS)\]\[\d+\]\[Error\]\[(?P<function>\w+)\]'
    title: '{function} reported an error'
    explanation: >-
      {library} logged its reason on this line, and returned an error status to the caller.
    fixes:
      - >-
        Compare the call's data types, layouts and alignment with that reason, and with what the
        library supports on this GPU.
      - >-
        Raise the library's log level to 5 (`CUBLASLT_LOG_LEVEL` for cuBLASLt) to see every call
        with its arguments.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/CUDALibrarySamples/issues/180
    examples:
      - '[2025-04-02 09:30:11][cublasLt][4410][Error][cublasLtMatmulAlgoGetHeuristic] Unsupported leading dimension'
