# nvcc, NVRTC, ptxas and nvlink.
version: 1
vendor: cuda
signatures:
  - id: cuda.unsupported-architecture
    match: 'Unsupported gpu architecture ''(?P<architecture>[^'']+)'''
    title: This nvcc does not know the architecture {architecture}
    explanation: >-
      The target is newer than the toolkit, or so old that the toolkit has dropped it. `compute_86`
      needs CUDA 11.1, `compute_89` and `compute_90` need 11.8, and `compute_120` needs 12.8.
    fixes:
      - >-
        Check `which nvcc` and `nvcc --version`. An old `/usr/bin/nvcc` often hides a newer toolkit;
        set `CUDA_HOME` and `PATH`.
      - >-
        Install a toolkit that knows the target, or remove it from `TORCH_CUDA_ARCH_LIST`,
        `CMAKE_CUDA_ARCHITECTURES` or the `-gencode` flags.
      - List what this nvcc accepts with `nvcc --list-gpu-arch`.
    confidence: confirmed
    sources:
      - https://github.com/facebookresearch/3detr/issues/59
    examples:
      - 'nvcc fatal   : Unsupported gpu architecture ''compute_120'''

  - id: cuda.unsupported-architecture-plain
    match: 'is not defined for option ''gpu-(?:architecture|name|code)''|invalid value for --gpu-architecture|Unsupported gpu architecture|Unknown CUDA arch \(\S+\) or GPU not supported'
    title: The CUDA compiler or framework does not know the target architecture
    explanation: >-
      The target is newer than the toolkit or the framework that drives it, or so old that it has
      been dropped.
    fixes:
      - >-
        Use a toolkit and framework built for a CUDA version that knows this GPU, and check `which
        nvcc` for an older one on `PATH`.
      - Or name a target that they know in `TORCH_CUDA_ARCH_LIST` or `-arch`.
    confidence: confirmed
    sources:
      - https://github.com/facebookresearch/3detr/issues/59
    examples:
      - 'ptxas fatal   : Value ''sm_90a'' is not defined for option ''gpu-name'''

  - id: cuda.host-compiler-too-new
    match: 'unsupported GNU version! gcc versions later than (?P<newest_gcc>[\d.]*\d)'
    title: This CUDA toolkit accepts gcc only up to version {newest_gcc}
    explanation: >-
      nvcc uses the host compiler and its headers, and refuses one that is newer than it knows.
    fixes:
      - >-
        Install g++ {newest_gcc} and select it with `-ccbin`, or `CUDAHOSTCXX` in a fresh CMake
        build folder.
      - Or upgrade the toolkit.
      - >-
        `-allow-unsupported-compiler` skips the check in newer toolkits, but the build may then fail
        in the standard headers.
    confidence: confirmed
    sources:
      - https://github.com/NVIDIA/AMGX/issues/76
    examples:
      - '/usr/local/cuda/include/crt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!'

  - id: cuda.host-compiler-unsupported
    match: 'unsupported (?:GNU|clang|Microsoft Visual Studio) version'
    title: This CUDA toolkit does not accept the host compiler's version
    explanation: >-
      nvcc uses the host compiler and its headers, and refuses one that is newer than it knows.
    fixes:
      - >-
        Select a compiler that the toolkit's installation guide lists, with `-ccbin` or
        `CUDAHOSTCXX`.
      - Or upgrade the toolkit.
    confidence: confirmed
    sources:
      - https://github.com/NVIDIA/AMGX/issues/76
    examples:
      - 'host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version!'

  - id: cuda.host-compiler-missing
    match: 'Cannot find compiler ''(?P<compiler>[^'']+)'' in PATH'
    title: nvcc cannot find the host compiler {compiler}
    explanation: nvcc needs a C++ compiler for the host part of every file.
    fixes:
      - >-
        On Windows, build from the x64 Native Tools prompt of Visual Studio with the C++ workload
        installed.
      - Or give the compiler's folder with `-ccbin`.
    confidence: confirmed
    examples:
      - 'nvcc fatal   : Cannot find compiler ''cl.exe'' in PATH'

  - id: cuda.needs-newer-target
    match: '(?:Feature|Instruction|Modifier) ''(?P<feature>[^'']+)'' requires \.target (?P<target>sm_\w+)'
    title: The feature {feature} needs a GPU of {target} or later
    explanation: >-
      The code uses {feature}, but is being compiled for an older architecture that lacks it.
    fixes:
      - >-
        If the GPU is {target} or later, raise the target and remove older ones from the
        architecture list.
      - If it is older, avoid the feature. For bf16, use float16 or float32.
    confidence: confirmed
    sources:
      - https://github.com/InternLM/lmdeploy/issues/1266
    examples:
      - 'ptxas /tmp/k.ptx, line 88; error   : Feature ''cp.async'' requires .target sm_80 or higher'

  - id: cuda.needs-other-target
    match: 'requires \.target sm_|not supported on \.target '''
    title: An instruction is not available on the target architecture
    explanation: The code uses a feature that the architecture being compiled for lacks.
    fixes:
      - >-
        Compile only for architectures that have it. Some features need the suffixed target, such as
        `sm_90a`.
      - If the GPU lacks it, turn off the kernel or data type that uses it.
    confidence: confirmed
    sources:
      - https://github.com/InternLM/lmdeploy/issues/1266
    examples:
      - 'ptxas /tmp/k.ptx, line 88; error   : Instruction ''wgmma.fence'' not supported on .target ''sm_89'''

  - id: cuda.too-much-shared-memory
    match: 'uses too much shared data'
    title: A kernel declares more static shared memory than is allowed
    explanation: >-
      Static `__shared__` arrays are limited to 48 KiB (0xc000 bytes) for a block, even on GPUs that
      have more.
    fixes:
      - Make the tiles or arrays smaller.
      - >-
        Or use `extern __shared__` memory, and raise `cudaFuncAttributeMaxDynamicSharedMemorySize`
        with `cudaFuncSetAttribute`.
      - >-
        If it is not your kernel, build only for your GPU's architecture or try another version of
        the project.
    confidence: confirmed
    sources:
      - https://github.com/ggml-org/llama.cpp/issues/16081
    examples:
      - 'ptxas error   : Entry function ''_Z4tilePf'' uses too much shared data (0x10000 bytes, 0xc000 max)'

  - id: cuda.ptx-version
    match: 'Unsupported \.version (?P<ptx_version>[\d.]+); current version is ''?(?P<supported>[\d.]*\d)'
    title: ptxas knows PTX {supported}, but the code is PTX {ptx_version}
    explanation: >-
      The PTX was generated by a newer toolkit than the assembler or driver that has to compile it.
    fixes:
      - Check `which -a ptxas nvcc`, and take both from one toolkit.
      - If it is compiled at run time, upgrade the driver or use packages for its CUDA version.
    confidence: confirmed
    examples:
      - 'ptxas k.ptx, line 9; fatal   : Unsupported .version 8.5; current version is ''8.2'''

  - id: cuda.device-function-undefined
    match: '(?:Unresolved extern function|nvlink error *: Undefined reference to) ''(?P<symbol>[^'']+)'''
    title: The device symbol {symbol} has no definition
    explanation: >-
      Device code uses something that is declared but not defined in the same file, and no linked
      device object supplies it.
    fixes:
      - Check that it is defined as `__device__` with exactly the declared signature.
      - >-
        If it is in another file, compile both with `-rdc=true` (`CUDA_SEPARABLE_COMPILATION` in
        CMake) and link that object too.
    confidence: confirmed
    examples:
      - 'ptxas fatal   : Unresolved extern function ''_Z5scalef'''
      - 'nvlink error   : Undefined reference to ''_Z5scalef'' in ''main.o'''

  - id: cuda.host-function-in-kernel
    match: 'error.*calling a (?:constexpr )?__host__ function.* is not allowed|error.*identifier .* is undefined in device code'
    title: Device code uses something that exists only on the host
    explanation: >-
      A kernel or `__device__` function can use only functions and variables that are compiled for
      the device.
    fixes:
      - >-
        Mark the function `__host__ __device__`, or use a device equivalent such as one from
        `cuda::std`.
      - For a `constexpr` function, pass `--expt-relaxed-constexpr`.
      - Pass host variables to the kernel as arguments.
    confidence: confirmed
    examples:
      - 'scan.cu(14): error: calling a __host__ function("weight(int)") from a __global__ function("scan") is not allowed'

  - id: cuda.nvcc-option
    match: 'nvcc fatal *: (?:Unknown option|Value ''[^'']*'' is not defined for option) ''(?P<option>[^'']+)'''
    unless:
      - 'for option ''gpu-'
    title: This nvcc does not accept the option {option} as given
    explanation: The option or its value belongs to the host compiler, or to a newer toolkit.
    fixes:
      - >-
        Pass host compiler options through `-Xcompiler`. In CMake, limit them with
        `$<COMPILE_LANGUAGE:CXX>`.
      - Check `which nvcc` and `nvcc --version` for an older toolkit on `PATH`.
    confidence: likely
    examples:
      - 'nvcc fatal   : Unknown option ''-fPIC'''

  - id: cuda.toolkit-differs-from-torch
    match: 'The detected CUDA version \((?P<toolkit>[\d.]+)\) mismatches the version that was used to compile'
    title: The CUDA toolkit ({toolkit}) is not the version that PyTorch was built with
    explanation: An extension must be compiled with the same CUDA major version as PyTorch.
    fixes:
      - Install the toolkit that `torch.version.cuda` names, and point `CUDA_HOME` and `PATH` at it.
      - >-
        Or install the PyTorch build for CUDA {toolkit}, and build with `pip install
        --no-build-isolation` so that it is the one used.
    confidence: confirmed
    sources:
      - https://github.com/pytorch/pytorch/blob/main/torch/utils/cpp_extension.py
    examples:
      - 'RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile'

  - id: cuda.toolkit-not-found
    broad: true
    match: 'CUDA_HOME environment variable is not set'
    title: The build could not find a CUDA toolkit
    explanation: >-
      Compiling a CUDA extension needs nvcc and the toolkit's headers, which PyTorch's wheels and
      runtime images do not include.
    fixes:
      - >-
        Install the toolkit that `torch.version.cuda` names, or use a `devel` image, and set
        `CUDA_HOME` to it.
      - If `torch.version.cuda` is `None`, install a CUDA build of PyTorch first.
    confidence: confirmed
    sources:
      - https://github.com/pytorch/pytorch/blob/main/torch/utils/cpp_extension.py
    examples:
      - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'

  - id: cuda.nvcc-and-gcc-11
    match: 'std_function\.h:\d+:\d+: error: parameter packs not expanded'
    title: This nvcc cannot parse the host compiler's standard library
    explanation: >-
      The error is in libstdc++ and not in your code. It is known from nvcc 11.5 with GCC 11, the
      pair that Ubuntu 22.04 packages.
    fixes:
      - Use a newer CUDA toolkit, and check with `which nvcc` that it is the one found.
      - Or compile with `-ccbin g++-10`.
    confidence: likely
    examples:
      - '/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ''...'':'
