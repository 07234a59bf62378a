# The dynamic loader.
version: 1
vendor: runtime
signatures:
  - id: runtime.missing-library
    broad: true
    match: '(?P<library>[^\s:''"(]+): cannot open shared object file: No such file'
    title: The loader cannot find {library}
    explanation: >-
      The library is not installed in that exact version, or its directory is not on the loader's
      search path. The number after `.so` must match.
    fixes:
      - >-
        Look for it with `ldconfig -p` or `find`. If it is absent, install the package that provides
        that version.
      - If it is present, add its directory to `LD_LIBRARY_PATH` before the program starts.
      - >-
        `ldd` on the program or extension lists everything missing, and `LD_DEBUG=libs` shows each
        path tried.
    confidence: likely
    examples:
      - './app: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory'
      - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'

  - id: runtime.missing-library-macos
    broad: true
    match: 'Library not loaded: ''?(?P<library>[^\s'']+)'
    title: macOS cannot load {library}
    explanation: >-
      The binary refers to a library that is not at that path or is unusable, often after an upgrade
      changed its version.
    fixes:
      - Reinstall the library, or rebuild the program against the current one.
      - '`otool -L` lists what the binary expects.'
    confidence: likely
    examples:
      - 'dyld[411]: Library not loaded: @rpath/libomp.dylib'

  - id: runtime.undefined-symbol
    broad: true
    match: '(?P<library>[^\s:]+): undefined symbol: (?P<symbol>[^\s,''")]+)'
    unless:
      - '(?:lld|mold|wasm-ld|lld-link): error: undefined symbol'
    title: '{library} needs a symbol that no loaded library has'
    explanation: >-
      It was built against a library that defines `{symbol}`, but the copy loaded now is another
      version or build, or is not linked at all.
    fixes:
      - >-
        Use `c++filt` on the symbol to see whose it is, and `ldd` to see which copy of that library
        loads.
      - Rebuild or reinstall against the versions now installed.
      - Remove other copies from `LD_LIBRARY_PATH`; `LD_DEBUG=libs` shows what is picked.
    confidence: likely
    examples:
      - './app: symbol lookup error: /opt/lib/libnet.so: undefined symbol: SSL_get1_peer_certificate'

  - id: runtime.undefined-symbol-macos
    broad: true
    match: '(?:Symbol not found: |symbol not found in flat namespace [(''])\(?(?P<symbol>_\w+)'
    title: No loaded library defines {symbol}
    explanation: The binary was built against another version of a library, or for a newer macOS.
    fixes:
      - Rebuild or reinstall it against the libraries on this machine; `otool -L` lists them.
    confidence: likely
    examples:
      - 'dyld[77]: Symbol not found: _png_set_cICP'

  - id: runtime.glibc-too-old
    broad: true
    match: 'version [`''‘](?P<version>GLIBC_[\d.]+)[''’] not found'
    title: The binary needs {version}, newer than this system's C library
    explanation: >-
      It was built on a newer distribution, and glibc is compatible only in the other direction.
    fixes:
      - Use a build made for an older system, or build it here.
      - >-
        Or run it in a container with a newer distribution; do not replace the system's glibc. `ldd
        --version` shows yours.
    confidence: likely
    examples:
      - './app: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34'' not found (required by ./app)'

  - id: runtime.libstdcxx-too-old
    broad: true
    match: '(?P<library>[^\s:]+): version [`''‘](?P<version>(?:GLIBCXX|CXXABI)_[\d.]+)[''’] not found'
    title: The libstdc++ that was loaded lacks {version}
    explanation: >-
      The code was built with a newer GCC than `{library}` comes from. In a conda environment, an
      old copy often hides a newer one.
    fixes:
      - >-
        In conda, run `conda install -c conda-forge libstdcxx-ng`; otherwise put a newer libstdc++
        first in `LD_LIBRARY_PATH`.
      - >-
        Or rebuild with the system's compiler. `strings {library} | grep GLIBCXX` lists what it has.
    confidence: likely
    examples:
      - 'ImportError: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.30'' not found (required by /env/_core.so)'

  - id: runtime.wrong-format
    broad: true
    match: 'wrong ELF class: |invalid ELF header|\.so[\d.]*: file too short|but is an incompatible architecture'
    unless:
      - 'cannot be preloaded'
    title: A library is damaged or built for another architecture
    explanation: The loader found the file but cannot use it in this process.
    fixes:
      - 'Run `file` on it: look for another architecture, an empty file or a Git LFS pointer.'
      - Install it again for this platform.
    confidence: likely
    examples:
      - 'OSError: /opt/lib/libdsp.so: invalid ELF header'

  - id: runtime.static-tls
    broad: true
    match: '(?P<library>[^\s:]+): cannot allocate memory in static TLS block'
    title: '{library} was loaded too late to get thread-local storage'
    explanation: >-
      glibc keeps little static TLS for libraries opened at run time, and earlier ones used it up.
      This is common with libgomp on aarch64; memory is not short.
    fixes:
      - >-
        Load it first with `LD_PRELOAD={library}`, or import the package that needs it before the
        others.
    confidence: likely
    examples:
      - 'ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'

  - id: runtime.two-openmp
    match: 'OMP: Error #15: Initializing'
    title: Two OpenMP runtimes are loaded in one process
    explanation: >-
      Packages from different sources each brought their own copy, and the second refuses to start.
    fixes:
      - Install the numerical packages from one source, all conda or all pip.
      - '`KMP_DUPLICATE_LIB_OK=TRUE` lets the run go on, but can give crashes or wrong results.'
    confidence: likely
    examples:
      - 'OMP: Error #15: Initializing libiomp5.dylib, but found libomp.dylib already initialized.'

  - id: runtime.mesa-driver
    severity: warning
    match: 'libGL error: (?:failed to load driver:|MESA-LOADER: failed to open) (?P<driver>\w+)'
    title: Mesa could not load its {driver} driver
    explanation: >-
      Mesa tries its drivers in turn. This matters only if none loads and the program needs OpenGL.
    fixes:
      - Run with `LIBGL_DEBUG=verbose` to see why the driver does not load.
    confidence: likely
    examples:
      - 'libGL error: failed to load driver: swrast'
