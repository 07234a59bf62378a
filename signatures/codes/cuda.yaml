# Statuses and enumerations of CUDA and its libraries, from their headers: CUDA 12.9, cuBLAS 12.1,
# cuDNN 8.9 and 9.1, cuTENSOR 1.6 and 2.9, https://github.com/NVIDIA/nccl and
# https://github.com/NVIDIA/open-gpu-kernel-modules.
version: 1
tables:
  # CUDA 10.1 renumbered these. Before it, 4 was a launch failure.
  - label: CUDA error
    contexts:
      - match: '(?i)\bcuda[ _]?(?:runtime )?(?:error(?:_t)?|failure)(?: (?:code|status))?(?: is)? ?[:=( ] ?\(?(?P<code>\d+)(?:$|[^\w.]|\.(?: |$))'
        unless: '\b4\W+unspecified launch'
      - match: '\bCuda Error in \w+: (?P<code>\d+)\b'
      - match: 'CUDA initialization failure with error:? (?P<code>\d+)\b'
      - match: 'CUDA error at \S+ code=(?P<code>\d+)\(cudaError'
      - match: 'cudaGetDeviceCount(?: returned |\(\).* Error )(?P<code>\d+)\b'
      - match: '== cudaSuccess \((?P<code>\d+) vs\. 0\)'
      - match: '\b(?P<code>cudaError[A-Z]\w+)'
    codes:
      '1': [cudaErrorInvalidValue, 'An argument was refused.']
      '2': [cudaErrorMemoryAllocation, 'Memory could not be allocated.']
      '3': [cudaErrorInitializationError, 'The driver could not be initialised in this process.']
      '4': [cudaErrorCudartUnloading, 'The call came while the process was shutting CUDA down.']
      '9': [cudaErrorInvalidConfiguration, 'The grid, block or shared memory size of a launch is beyond the device.']
      '13': [cudaErrorInvalidSymbol, 'The device symbol is unknown.']
      '21': [cudaErrorInvalidMemcpyDirection, 'The direction of a copy is wrong.']
      '34': [cudaErrorStubLibrary, 'A stub library was loaded in place of the driver.']
      '35': [cudaErrorInsufficientDriver, 'The driver is missing, or older than the CUDA runtime.']
      '36': [cudaErrorCallRequiresNewerDriver, 'This call needs a newer driver.']
      '46': [cudaErrorDevicesUnavailable, 'The GPU is busy or is held exclusively by another process.']
      '98': [cudaErrorInvalidDeviceFunction, 'The kernel is missing or was not built for this GPU.']
      '100': [cudaErrorNoDevice, 'The driver sees no GPU.']
      '101': [cudaErrorInvalidDevice, 'There is no GPU with this number.']
      '200': [cudaErrorInvalidKernelImage, 'The kernel image cannot be loaded.']
      '201': [cudaErrorDeviceUninitialized, 'This thread has no valid context.']
      '209': [cudaErrorNoKernelImageForDevice, 'The program holds no kernel for this GPU''s architecture.']
      '214': [cudaErrorECCUncorrectable, 'GPU memory had an error that ECC could not correct.']
      '217': [cudaErrorPeerAccessUnsupported, 'These two GPUs cannot reach each other''s memory.']
      '218': [cudaErrorInvalidPtx, 'The driver could not compile the PTX.']
      '219': [cudaErrorInvalidGraphicsContext, 'The graphics context is not valid.']
      '220': [cudaErrorNvlinkUncorrectable, 'NVLink had an error that could not be corrected.']
      '221': [cudaErrorJitCompilerNotFound, 'The driver''s PTX compiler library is missing.']
      '222': [cudaErrorUnsupportedPtxVersion, 'The PTX is newer than the driver can compile.']
      '300': [cudaErrorInvalidSource, 'The kernel image cannot be loaded.']
      '301': [cudaErrorFileNotFound, 'A file is missing.']
      '302': [cudaErrorSharedObjectSymbolNotFound, 'A symbol in a shared object is missing.']
      '303': [cudaErrorSharedObjectInitFailed, 'A shared object failed to initialise.']
      '304': [cudaErrorOperatingSystem, 'A call to the operating system failed.']
      '400': [cudaErrorInvalidResourceHandle, 'A stream, event or other handle is stale or belongs to another context.']
      '401': [cudaErrorIllegalState, 'The object is in the wrong state for this call.']
      '500': [cudaErrorSymbolNotFound, 'No kernel or symbol has this name.']
      '600': [cudaErrorNotReady, 'Earlier work has not finished yet; not a failure by itself.']
      '700': [cudaErrorIllegalAddress, 'A kernel read or wrote memory that it does not own. Every later CUDA call of the process repeats it.']
      '701': [cudaErrorLaunchOutOfResources, 'The launch needs more registers or threads than the device has.']
      '702': [cudaErrorLaunchTimeout, 'A watchdog ended a kernel that ran too long. Every later CUDA call of the process repeats it.']
      '704': [cudaErrorPeerAccessAlreadyEnabled, 'Peer access was enabled twice.']
      '705': [cudaErrorPeerAccessNotEnabled, 'Peer access was never enabled.']
      '709': [cudaErrorContextIsDestroyed, 'The context no longer exists.']
      '710': [cudaErrorAssert, 'An assertion failed inside a kernel. Every later CUDA call of the process repeats it.']
      '711': [cudaErrorTooManyPeers, 'Too many peers are mapped.']
      '712': [cudaErrorHostMemoryAlreadyRegistered, 'This host memory is registered already.']
      '713': [cudaErrorHostMemoryNotRegistered, 'This host memory was never registered.']
      '714': [cudaErrorHardwareStackError, 'A kernel overflowed or damaged its stack. Every later CUDA call of the process repeats it.']
      '715': [cudaErrorIllegalInstruction, 'A kernel ran an instruction that is not valid. Every later CUDA call of the process repeats it.']
      '716': [cudaErrorMisalignedAddress, 'A kernel used an address that is not aligned. Every later CUDA call of the process repeats it.']
      '717': [cudaErrorInvalidAddressSpace, 'A kernel used an address in the wrong memory space. Every later CUDA call of the process repeats it.']
      '718': [cudaErrorInvalidPc, 'A kernel jumped to an address that is not code. Every later CUDA call of the process repeats it.']
      '719': [cudaErrorLaunchFailure, 'A kernel faulted as it ran. Every later CUDA call of the process repeats it.']
      '720': [cudaErrorCooperativeLaunchTooLarge, 'A cooperative launch has more blocks than can run at once.']
      '800': [cudaErrorNotPermitted, 'The operation is not allowed here.']
      '801': [cudaErrorNotSupported, 'This device or system cannot do the operation.']
      '802': [cudaErrorSystemNotReady, 'A system service, such as the fabric manager, is not ready.']
      '803': [cudaErrorSystemDriverMismatch, 'The kernel module and the driver library have different versions.']
      '804': [cudaErrorCompatNotSupportedOnDevice, 'Forward compatibility libraries were used on a GPU that does not support them.']
      '805': [cudaErrorMpsConnectionFailed, 'The MPS daemon could not be reached.']
      '900': [cudaErrorStreamCaptureUnsupported, 'The call is not allowed during graph capture.']
      '901': [cudaErrorStreamCaptureInvalidated, 'An earlier error spoiled the graph capture.']
      '902': [cudaErrorStreamCaptureMerge, 'The call would join two separate captures.']
      '904': [cudaErrorStreamCaptureUnjoined, 'The capture ended with work not joined to its stream.']
      '906': [cudaErrorStreamCaptureImplicit, 'The default stream would depend on a stream that is being captured.']
      '999': [cudaErrorUnknown, 'The driver failed without saying why.']

  - label: CUDA driver result
    contexts:
      - match: '(?:\bCUresult|(?i:\bcuda driver (?:api )?error))(?: (?:code|status))?(?: is)? ?[:=( ] ?\(?(?P<code>\d+)\b'
      - match: '\bcuInit(?:\(0?\))? (?:returned|failed with(?: error)?(?: code)?):? (?P<code>\d+)\b'
      - match: '\b(?P<code>CUDA_ERROR_[A-Z_]+)\b'
    codes:
      '1': [CUDA_ERROR_INVALID_VALUE, 'An argument was refused.']
      '2': [CUDA_ERROR_OUT_OF_MEMORY, 'Memory could not be allocated.']
      '3': [CUDA_ERROR_NOT_INITIALIZED, 'The driver could not be initialised in this process.']
      '4': [CUDA_ERROR_DEINITIALIZED, 'The call came while the process was shutting CUDA down.']
      '34': [CUDA_ERROR_STUB_LIBRARY, 'A stub library was loaded in place of the driver.']
      '46': [CUDA_ERROR_DEVICE_UNAVAILABLE, 'The GPU is busy or is held exclusively by another process.']
      '100': [CUDA_ERROR_NO_DEVICE, 'The driver sees no GPU.']
      '101': [CUDA_ERROR_INVALID_DEVICE, 'There is no GPU with this number.']
      '200': [CUDA_ERROR_INVALID_IMAGE, 'The kernel image cannot be loaded.']
      '201': [CUDA_ERROR_INVALID_CONTEXT, 'This thread has no valid context.']
      '209': [CUDA_ERROR_NO_BINARY_FOR_GPU, 'The program holds no kernel for this GPU''s architecture.']
      '214': [CUDA_ERROR_ECC_UNCORRECTABLE, 'GPU memory had an error that ECC could not correct.']
      '217': [CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, 'These two GPUs cannot reach each other''s memory.']
      '218': [CUDA_ERROR_INVALID_PTX, 'The driver could not compile the PTX.']
      '219': [CUDA_ERROR_INVALID_GRAPHICS_CONTEXT, 'The graphics context is not valid.']
      '220': [CUDA_ERROR_NVLINK_UNCORRECTABLE, 'NVLink had an error that could not be corrected.']
      '221': [CUDA_ERROR_JIT_COMPILER_NOT_FOUND, 'The driver''s PTX compiler library is missing.']
      '222': [CUDA_ERROR_UNSUPPORTED_PTX_VERSION, 'The PTX is newer than the driver can compile.']
      '300': [CUDA_ERROR_INVALID_SOURCE, 'The kernel image cannot be loaded.']
      '301': [CUDA_ERROR_FILE_NOT_FOUND, 'A file is missing.']
      '302': [CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND, 'A symbol in a shared object is missing.']
      '303': [CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, 'A shared object failed to initialise.']
      '304': [CUDA_ERROR_OPERATING_SYSTEM, 'A call to the operating system failed.']
      '400': [CUDA_ERROR_INVALID_HANDLE, 'A stream, event or other handle is stale or belongs to another context.']
      '401': [CUDA_ERROR_ILLEGAL_STATE, 'The object is in the wrong state for this call.']
      '500': [CUDA_ERROR_NOT_FOUND, 'No kernel or symbol has this name.']
      '600': [CUDA_ERROR_NOT_READY, 'Earlier work has not finished yet; not a failure by itself.']
      '700': [CUDA_ERROR_ILLEGAL_ADDRESS, 'A kernel read or wrote memory that it does not own. Every later CUDA call of the process repeats it.']
      '701': [CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, 'The launch needs more registers or threads than the device has.']
      '702': [CUDA_ERROR_LAUNCH_TIMEOUT, 'A watchdog ended a kernel that ran too long. Every later CUDA call of the process repeats it.']
      '704': [CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED, 'Peer access was enabled twice.']
      '705': [CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, 'Peer access was never enabled.']
      '709': [CUDA_ERROR_CONTEXT_IS_DESTROYED, 'The context no longer exists.']
      '710': [CUDA_ERROR_ASSERT, 'An assertion failed inside a kernel. Every later CUDA call of the process repeats it.']
      '711': [CUDA_ERROR_TOO_MANY_PEERS, 'Too many peers are mapped.']
      '712': [CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, 'This host memory is registered already.']
      '713': [CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, 'This host memory was never registered.']
      '714': [CUDA_ERROR_HARDWARE_STACK_ERROR, 'A kernel overflowed or damaged its stack. Every later CUDA call of the process repeats it.']
      '715': [CUDA_ERROR_ILLEGAL_INSTRUCTION, 'A kernel ran an instruction that is not valid. Every later CUDA call of the process repeats it.']
      '716': [CUDA_ERROR_MISALIGNED_ADDRESS, 'A kernel used an address that is not aligned. Every later CUDA call of the process repeats it.']
      '717': [CUDA_ERROR_INVALID_ADDRESS_SPACE, 'A kernel used an address in the wrong memory space. Every later CUDA call of the process repeats it.']
      '718': [CUDA_ERROR_INVALID_PC, 'A kernel jumped to an address that is not code. Every later CUDA call of the process repeats it.']
      '719': [CUDA_ERROR_LAUNCH_FAILED, 'A kernel faulted as it ran. Every later CUDA call of the process repeats it.']
      '720': [CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, 'A cooperative launch has more blocks than can run at once.']
      '800': [CUDA_ERROR_NOT_PERMITTED, 'The operation is not allowed here.']
      '801': [CUDA_ERROR_NOT_SUPPORTED, 'This device or system cannot do the operation.']
      '802': [CUDA_ERROR_SYSTEM_NOT_READY, 'A system service, such as the fabric manager, is not ready.']
      '803': [CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, 'The kernel module and the driver library have different versions.']
      '804': [CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, 'Forward compatibility libraries were used on a GPU that does not support them.']
      '805': [CUDA_ERROR_MPS_CONNECTION_FAILED, 'The MPS daemon could not be reached.']
      '900': [CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, 'The call is not allowed during graph capture.']
      '901': [CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, 'An earlier error spoiled the graph capture.']
      '902': [CUDA_ERROR_STREAM_CAPTURE_MERGE, 'The call would join two separate captures.']
      '904': [CUDA_ERROR_STREAM_CAPTURE_UNJOINED, 'The capture ended with work not joined to its stream.']
      '906': [CUDA_ERROR_STREAM_CAPTURE_IMPLICIT, 'The default stream would depend on a stream that is being captured.']
      '999': [CUDA_ERROR_UNKNOWN, 'The driver failed without saying why.']

  - label: cuBLAS status
    contexts:
      - match: '(?i)\bcublas ?(?:error|failure|status(?:_t)?)(?: (?:code|status))?(?: is)? ?[:=( ] ?\(?(?P<code>\d+)\b'
      - match: '(?i)\bcublas Error in \w+: (?P<code>\d+)\b'
      - match: '== CUBLAS_STATUS_SUCCESS \((?P<code>\d+) vs\. 0\)'
      - match: '\b(?P<code>CUBLAS_STATUS_[A-Z_]+)\b'
    codes:
      '0': [CUBLAS_STATUS_SUCCESS, 'The call succeeded.']
      '1': [CUBLAS_STATUS_NOT_INITIALIZED, 'The library or its handle was not initialised.']
      '3': [CUBLAS_STATUS_ALLOC_FAILED, 'Memory could not be allocated.']
      '7': [CUBLAS_STATUS_INVALID_VALUE, 'An argument was refused.']
      '8': [CUBLAS_STATUS_ARCH_MISMATCH, 'This GPU''s architecture lacks the feature.']
      '11': [CUBLAS_STATUS_MAPPING_ERROR, 'GPU memory could not be accessed.']
      '13': [CUBLAS_STATUS_EXECUTION_FAILED, 'A kernel failed to launch or to run.']
      '14': [CUBLAS_STATUS_INTERNAL_ERROR, 'An internal step failed.']
      '15': [CUBLAS_STATUS_NOT_SUPPORTED, 'This mix of arguments is not supported.']
      '16': [CUBLAS_STATUS_LICENSE_ERROR, 'A licence check failed.']

  # Version 8 counts up to 14, and version 9 from 1001. They share names, so only numbers are read.
  - label: cuDNN status
    contexts:
      - match: '(?i)\bcudnn ?(?:error|failure|status(?:_t)?)(?: (?:code|status))?(?: is)? ?[:=( ] ?\(?(?P<code>\d+)\b'
      - match: '(?i)\bcudnn Error in \w+: (?P<code>\d+)\b'
      - match: '== CUDNN_STATUS_SUCCESS \((?P<code>\d+) vs\. 0\)'
    codes:
      '0': [CUDNN_STATUS_SUCCESS, 'The call succeeded.']
      '1': [CUDNN_STATUS_NOT_INITIALIZED, 'The library could not start, often for want of GPU memory or a working driver.']
      '2': [CUDNN_STATUS_ALLOC_FAILED, 'Memory could not be allocated.']
      '3': [CUDNN_STATUS_BAD_PARAM, 'An argument was refused.']
      '4': [CUDNN_STATUS_INTERNAL_ERROR, 'An internal step failed.']
      '5': [CUDNN_STATUS_INVALID_VALUE, 'An argument was refused.']
      '6': [CUDNN_STATUS_ARCH_MISMATCH, 'This GPU''s architecture lacks the feature.']
      '7': [CUDNN_STATUS_MAPPING_ERROR, 'GPU memory could not be accessed.']
      '8': [CUDNN_STATUS_EXECUTION_FAILED, 'A kernel failed to launch or to run.']
      '9': [CUDNN_STATUS_NOT_SUPPORTED, 'This mix of arguments is not supported.']
      '10': [CUDNN_STATUS_LICENSE_ERROR, 'A licence check failed.']
      '11': [CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING, 'A library that cuDNN needs could not be loaded.']
      '12': [CUDNN_STATUS_RUNTIME_IN_PROGRESS, 'Earlier work has not finished yet.']
      '13': [CUDNN_STATUS_RUNTIME_FP_OVERFLOW, 'A computation overflowed.']
      '14': [CUDNN_STATUS_VERSION_MISMATCH, 'cuDNN''s own libraries are of different versions.']
      '1001': [CUDNN_STATUS_NOT_INITIALIZED, 'The library could not start, often for want of GPU memory or a working driver.']
      '1002': [CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH, 'cuDNN''s own libraries are of different versions.']
      '1003': [CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH, 'The plan was saved by another version.']
      '1004': [CUDNN_STATUS_DEPRECATED, 'The call is deprecated.']
      '1005': [CUDNN_STATUS_LICENSE_ERROR, 'A licence check failed.']
      '1006': [CUDNN_STATUS_RUNTIME_IN_PROGRESS, 'Earlier work has not finished yet.']
      '1007': [CUDNN_STATUS_RUNTIME_FP_OVERFLOW, 'A computation overflowed.']
      '2000': [CUDNN_STATUS_BAD_PARAM, 'An argument was refused.']
      '2001': [CUDNN_STATUS_INVALID_VALUE, 'An argument was refused.']
      '2002': [CUDNN_STATUS_BAD_PARAM_NULL_POINTER, 'An argument was refused.']
      '2003': [CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER, 'An argument was refused.']
      '2004': [CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED, 'An argument was refused.']
      '2005': [CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND, 'An argument was refused.']
      '2006': [CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT, 'An argument was refused.']
      '2007': [CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH, 'An argument was refused.']
      '2008': [CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH, 'An argument was refused.']
      '2009': [CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES, 'An argument was refused.']
      '2010': [CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE, 'An argument was refused.']
      '3000': [CUDNN_STATUS_NOT_SUPPORTED, 'This mix of arguments is not supported.']
      '3001': [CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN, 'This mix of arguments is not supported.']
      '3002': [CUDNN_STATUS_NOT_SUPPORTED_SHAPE, 'This mix of arguments is not supported.']
      '3003': [CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE, 'This mix of arguments is not supported.']
      '3004': [CUDNN_STATUS_NOT_SUPPORTED_LAYOUT, 'This mix of arguments is not supported.']
      '3005': [CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER, 'The driver does not suit this cuDNN.']
      '3006': [CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART, 'The CUDA runtime does not suit this cuDNN.']
      '3007': [CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH, 'This GPU''s architecture lacks the feature.']
      '3008': [CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING, 'A library that cuDNN needs could not be loaded.']
      '3009': [CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE, 'A library that cuDNN needs could not be loaded.']
      '3010': [CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT, 'This mix of arguments is not supported.']
      '3011': [CUDNN_STATUS_NOT_SUPPORTED_PADDING, 'This mix of arguments is not supported.']
      '3012': [CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM, 'This mix of arguments is not supported.']
      '4000': [CUDNN_STATUS_INTERNAL_ERROR, 'An internal step failed.']
      '4001': [CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED, 'A kernel did not compile at run time.']
      '4002': [CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE, 'An internal step failed.']
      '4003': [CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED, 'Memory could not be allocated.']
      '4004': [CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED, 'Memory could not be allocated.']
      '4005': [CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM, 'An internal step failed.']
      '4006': [CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED, 'An internal step failed.']
      '5000': [CUDNN_STATUS_EXECUTION_FAILED, 'A kernel failed to launch or to run.']
      '5001': [CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER, 'A kernel failed to launch or to run.']
      '5002': [CUDNN_STATUS_EXECUTION_FAILED_CUBLAS, 'A kernel failed to launch or to run.']
      '5003': [CUDNN_STATUS_EXECUTION_FAILED_CUDART, 'A kernel failed to launch or to run.']
      '5004': [CUDNN_STATUS_EXECUTION_FAILED_CURAND, 'A kernel failed to launch or to run.']

  - label: NCCL result
    contexts:
      - match: 'NCCL INFO \S+:\d+ (?:\(\w+\) )?-> (?P<code>\d+)\b'
      - match: '(?:\bncclResult(?:_t)?|\bNCCL [Ee]rror)(?: (?:code|status))?(?: is)? ?[:=( ] ?\(?(?P<code>\d+)\b'
      - match: '\b(?P<code>nccl(?:\w+Error|Invalid\w+|Timeout))\b'
    codes:
      '0': [ncclSuccess, 'The call succeeded.']
      '1': [ncclUnhandledCudaError, 'A CUDA call failed inside NCCL.']
      '2': [ncclSystemError, 'A system or network call failed; the NCCL WARN line says which.']
      '3': [ncclInternalError, 'An internal check failed.']
      '4': [ncclInvalidArgument, 'An argument was refused.']
      '5': [ncclInvalidUsage, 'NCCL was used wrongly, as when two ranks share one GPU.']
      '6': [ncclRemoteError, 'A peer went away or the network failed.']
      '7': [ncclInProgress, 'The operation has not finished yet.']
      '8': [ncclTimeout, 'The operation ran out of time.']

  - label: cuTENSOR status
    contexts:
      - match: '\[cutensorGetErrorString\] error=(?P<code>\d+)\b'
      - match: '(?i)\bcutensor ?(?:error|status(?:_t)?)(?: (?:code|status))?(?: is)? ?[:=( ] ?\(?(?P<code>\d+)\b'
      - match: '\b(?P<code>CUTENSOR_STATUS_[A-Z_]+)\b'
    codes:
      '0': [CUTENSOR_STATUS_SUCCESS, 'The call succeeded.']
      '1': [CUTENSOR_STATUS_NOT_INITIALIZED, 'The library or its handle was not initialised.']
      '3': [CUTENSOR_STATUS_ALLOC_FAILED, 'Memory could not be allocated.']
      '7': [CUTENSOR_STATUS_INVALID_VALUE, 'An argument was refused.']
      '8': [CUTENSOR_STATUS_ARCH_MISMATCH, 'This GPU''s architecture lacks the feature.']
      '11': [CUTENSOR_STATUS_MAPPING_ERROR, 'GPU memory could not be accessed.']
      '13': [CUTENSOR_STATUS_EXECUTION_FAILED, 'A kernel failed to launch or to run.']
      '14': [CUTENSOR_STATUS_INTERNAL_ERROR, 'An internal step failed.']
      '15': [CUTENSOR_STATUS_NOT_SUPPORTED, 'This mix of arguments is not supported.']
      '16': [CUTENSOR_STATUS_LICENSE_ERROR, 'A licence check failed.']
      '17': [CUTENSOR_STATUS_CUBLAS_ERROR, 'A cuBLAS call failed.']
      '18': [CUTENSOR_STATUS_CUDA_ERROR, 'A CUDA call failed.']
      '19': [CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE, 'The workspace is too small.']
      '20': [CUTENSOR_STATUS_INSUFFICIENT_DRIVER, 'The driver is too old.']
      '21': [CUTENSOR_STATUS_IO_ERROR, 'A file could not be read or written.']

  - label: cuTENSOR operator
    contexts:
      - match: '\b(?:op(?:[A-D]{1,3}|Reduce)?|unaryOp)=(?P<code>\d+)\b'
        also: '(?i)\]\[cutensor\]\['
      - match: '(?:^| )-op[A-D]{1,3}(?P<code>\d+)\b'
        also: ' -(?:mode[A-D]|extent)\d'
      - match: 'Operator op[A-D]{1,3} \((?P<code>\d+)\) invalid'
    codes:
      '1': [CUTENSOR_OP_IDENTITY, 'Leaves each element as it is.']
      '2': [CUTENSOR_OP_SQRT, 'Square root.']
      '3': [CUTENSOR_OP_ADD, 'Sum of two elements.']
      '5': [CUTENSOR_OP_MUL, 'Product of two elements.']
      '6': [CUTENSOR_OP_MAX, 'The larger of two elements.']
      '7': [CUTENSOR_OP_MIN, 'The smaller of two elements.']
      '8': [CUTENSOR_OP_RELU, 'Rectified linear unit.']
      '9': [CUTENSOR_OP_CONJ, 'Complex conjugate.']
      '10': [CUTENSOR_OP_RCP, 'Reciprocal.']
      '11': [CUTENSOR_OP_SIGMOID, '1 / (1 + exp(-x)).']
      '12': [CUTENSOR_OP_TANH, 'Hyperbolic tangent.']
      '22': [CUTENSOR_OP_EXP, 'Exponential.']
      '23': [CUTENSOR_OP_LOG, 'Natural logarithm.']
      '24': [CUTENSOR_OP_ABS, 'Absolute value.']
      '25': [CUTENSOR_OP_NEG, 'Negation.']
      '26': [CUTENSOR_OP_SIN, 'Sine.']
      '27': [CUTENSOR_OP_COS, 'Cosine.']
      '28': [CUTENSOR_OP_TAN, 'Tangent.']
      '29': [CUTENSOR_OP_SINH, 'Hyperbolic sine.']
      '30': [CUTENSOR_OP_COSH, 'Hyperbolic cosine.']
      '31': [CUTENSOR_OP_ASIN, 'Inverse sine.']
      '32': [CUTENSOR_OP_ACOS, 'Inverse cosine.']
      '33': [CUTENSOR_OP_ATAN, 'Inverse tangent.']
      '34': [CUTENSOR_OP_ASINH, 'Inverse hyperbolic sine.']
      '35': [CUTENSOR_OP_ACOSH, 'Inverse hyperbolic cosine.']
      '36': [CUTENSOR_OP_ATANH, 'Inverse hyperbolic tangent.']
      '37': [CUTENSOR_OP_CEIL, 'Rounds up.']
      '38': [CUTENSOR_OP_FLOOR, 'Rounds down.']
      '39': [CUTENSOR_OP_MISH, 'The Mish activation.']
      '40': [CUTENSOR_OP_SWISH, 'The Swish activation.']
      '41': [CUTENSOR_OP_SOFT_PLUS, 'The softplus activation.']
      '42': [CUTENSOR_OP_SOFT_SIGN, 'The softsign activation.']
      '126': [CUTENSOR_OP_UNKNOWN, 'No operator.']

  - label: CUDA data type
    contexts:
      - match: '\b(?:dataType|typeScalar|scaleType)=(?P<code>\d+)\b'
        also: '(?i)\]\[(?:cutensor(?:net|mg)?|cublas(?:lt)?|cusparse(?:lt)?)\]\['
    codes:
      '0': [CUDA_R_32F, 'FP32.']
      '1': [CUDA_R_64F, 'FP64.']
      '2': [CUDA_R_16F, 'FP16.']
      '3': [CUDA_R_8I, 'INT8.']
      '4': [CUDA_C_32F, 'Complex, a pair of FP32.']
      '5': [CUDA_C_64F, 'Complex, a pair of FP64.']
      '6': [CUDA_C_16F, 'Complex, a pair of FP16.']
      '7': [CUDA_C_8I, 'Complex, a pair of INT8.']
      '8': [CUDA_R_8U, 'UINT8.']
      '9': [CUDA_C_8U, 'Complex, a pair of UINT8.']
      '10': [CUDA_R_32I, 'INT32.']
      '11': [CUDA_C_32I, 'Complex, a pair of INT32.']
      '12': [CUDA_R_32U, 'UINT32.']
      '13': [CUDA_C_32U, 'Complex, a pair of UINT32.']
      '14': [CUDA_R_16BF, 'BF16.']
      '15': [CUDA_C_16BF, 'Complex, a pair of BF16.']
      '16': [CUDA_R_4I, 'INT4.']
      '17': [CUDA_C_4I, 'Complex, a pair of INT4.']
      '18': [CUDA_R_4U, 'UINT4.']
      '19': [CUDA_C_4U, 'Complex, a pair of UINT4.']
      '20': [CUDA_R_16I, 'INT16.']
      '21': [CUDA_C_16I, 'Complex, a pair of INT16.']
      '22': [CUDA_R_16U, 'UINT16.']
      '23': [CUDA_C_16U, 'Complex, a pair of UINT16.']
      '24': [CUDA_R_64I, 'INT64.']
      '25': [CUDA_C_64I, 'Complex, a pair of INT64.']
      '26': [CUDA_R_64U, 'UINT64.']
      '27': [CUDA_C_64U, 'Complex, a pair of UINT64.']
      '28': [CUDA_R_8F_E4M3, 'FP8 E4M3.']
      '29': [CUDA_R_8F_E5M2, 'FP8 E5M2.']
      '30': [CUDA_R_8F_UE8M0, 'FP8 UE8M0.']
      '31': [CUDA_R_6F_E2M3, 'FP6 E2M3.']
      '32': [CUDA_R_6F_E3M2, 'FP6 E3M2.']
      '33': [CUDA_R_4F_E2M1, 'FP4 E2M1.']

  - label: Xid
    contexts:
      - match: '\bXid \([^)]*\): (?P<code>\d+)\b'
    codes:
      '13': ['graphics engine exception', 'Usually a bug in the application''s kernels.']
      '31': ['MMU page fault', 'Usually a kernel that used an illegal address.']
      '32': ['push-buffer DMA error', 'The stream of commands to the GPU was damaged.']
      '43': ['channel stopped', 'The application faulted, and the GPU itself is healthy.']
      '45': ['pre-emptive clean-up', 'Follows a killed process or another error; harmless by itself.']
      '48': ['double-bit ECC error', 'GPU memory is failing.']
      '61': ['micro-controller breakpoint', 'A controller inside the GPU stopped at a fault.']
      '62': ['micro-controller halt', 'A controller inside the GPU halted.']
      '63': ['page retired or row remapped', 'Bad memory will be set aside at the next GPU reset.']
      '64': ['retirement or remap failed', 'Bad memory could not be set aside.']
      '74': ['NVLink error', 'A link between GPUs failed, often in hardware.']
      '79': ['GPU fell off the bus', 'The GPU vanished from PCIe; suspect heat, power or seating.']
      '92': ['high single-bit ECC rate', 'An early sign of failing memory.']
      '94': ['contained memory error', 'Only the affected application must be restarted.']
      '95': ['uncontained memory error', 'The GPU must be reset.']
      '119': ['GSP RPC timeout', 'The GPU''s firmware did not answer.']
      '120': ['GSP error', 'The GPU''s firmware failed.']
      '140': ['unrecovered ECC error', 'GPU memory had an error that the driver could not handle.']
      '154': ['recovery action changed', 'Names the recovery that another Xid calls for.']
