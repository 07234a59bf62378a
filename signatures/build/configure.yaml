# CMake, make, ninja, Bazel and autoconf failing on their own account.
version: 1
vendor: build
signatures:
  - id: build.cmake-package-config
    broad: true
    match: '(?:By not providing "Find|Could not find a package configuration file provided by ")(?P<package>[^"]+?)(?:\.cmake)?"'
    also:
      - 'CMake Error'
    title: CMake cannot find the package {package}
    explanation: >-
      `find_package` looked for the CMake configuration file of {package} and found none. It is not
      installed, lacks its development files, or is under a prefix that CMake does not search.
    fixes:
      - Install {package} with its development files.
      - >-
        Pass its prefix with `-DCMAKE_PREFIX_PATH=`, or the folder of its configuration file with
        `-D{package}_DIR=`.
      - If {package} ships no such file, put a `Find{package}.cmake` in a folder of `CMAKE_MODULE_PATH`.
      - '`cmake --debug-find` lists the places searched.'
    confidence: likely
    reproduced: CMake 3.25
    examples:
      - |-
        CMake Error at CMakeLists.txt:8 (find_package):
          By not providing "FindEigen3.cmake" in CMAKE_MODULE_PATH this project has

  - id: build.cmake-package-not-found
    broad: true
    match: '^\s*Could NOT find (?P<package>[\w+-]+)'
    also:
      - 'CMake Error'
    title: CMake cannot find a usable {package}
    explanation: >-
      The project requires {package}, and the search found either no suitable version or not all the
      parts that it needs.
    fixes:
      - Install {package} with its development files, in the version asked for.
      - >-
        If it is installed, pass `-DCMAKE_PREFIX_PATH=`, or set the variables listed after
        `missing:`.
      - Delete `CMakeCache.txt` and configure again; `--debug-find` lists the places searched.
    confidence: likely
    reproduced: CMake 3.25
    examples:
      - |-
        CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
          Could NOT find GSL (missing: GSL_INCLUDE_DIR GSL_LIBRARY)

  - id: build.cmake-package-version
    broad: true
    match: 'Could not find a configuration file for package "(?P<package>[^"]+)" that'
    also:
      - 'CMake Error'
    title: The installed {package} is not the version that the project asks for
    explanation: >-
      CMake found {package} but rejected it. The files considered are listed below with their
      versions.
    fixes:
      - Install a matching version and point `-D{package}_DIR=` at it.
    confidence: likely
    examples:
      - |-
        CMake Error at CMakeLists.txt:5 (find_package):
          Could not find a configuration file for package "LLVM" that is compatible

  - id: build.cmake-notfound-variable
    broad: true
    match: 'variables are used in this project, but they are set to NOTFOUND'
    title: CMake did not find a library or directory that a target uses
    explanation: >-
      A `find_library` or `find_path` came back empty. The variables and the targets that use them
      are listed below.
    fixes:
      - Install the development package behind each variable, or set it with `-DNAME=/path`.
    confidence: likely
    reproduced: CMake 3.25
    examples:
      - 'CMake Error: The following variables are used in this project, but they are set to NOTFOUND.'

  - id: build.compiler-check-failed
    role: consequence
    match: 'is not able to compile a simple test program|compiler cannot create executables|Check for working \w+ compiler: .* - broken'
    title: The compiler failed the build system's first test
    explanation: >-
      A trivial program did not compile or link, so the toolchain or its flags are at fault, not the
      project.
    fixes:
      - 'Read the test''s output: CMake prints it below, autoconf puts it in `config.log`.'
      - Clear `CFLAGS`, `CXXFLAGS` and `LDFLAGS` and configure in an empty build directory.
    confidence: likely
    examples:
      - 'configure: error: C compiler cannot create executables'

  - id: build.cmake-too-old
    broad: true
    match: 'CMake (?P<required>[\d.]+) or higher is required'
    title: The project needs CMake {required} or newer
    explanation: The `cmake` that ran is older than the project's `cmake_minimum_required`.
    fixes:
      - >-
        Install a newer one, for example with `pip install --upgrade cmake`, and check `cmake
        --version`.
    confidence: likely
    reproduced: CMake 3.25
    examples:
      - '  CMake 3.27 or higher is required.  You are running version 3.16.3'

  - id: build.cmake-policy-removed
    broad: true
    match: 'Compatibility with CMake < 3\.5 has been removed'
    title: CMake 4 refuses a project that declares a very old minimum version
    explanation: >-
      The project, or a dependency that it bundles, has a `cmake_minimum_required` below 3.5.
    fixes:
      - Pass `-DCMAKE_POLICY_VERSION_MINIMUM=3.5`, or use CMake 3.
      - Update the dependency, or raise the version on that line.
    confidence: likely
    examples:
      - '  Compatibility with CMake < 3.5 has been removed from CMake.'

  - id: build.cmake-missing-directory
    broad: true
    match: 'does not (?:appear to )?contain (?:a )?CMakeLists\.txt|add_subdirectory given source "[^"]+" which is not'
    title: A directory that CMake was sent to holds no project
    explanation: >-
      It is absent or has no `CMakeLists.txt`. For a third-party folder, that usually means a git
      submodule that was not checked out.
    fixes:
      - >-
        Run `git submodule update --init --recursive`; source archives from GitHub omit submodules.
      - Check the path given to `cmake -S` or `add_subdirectory`.
    confidence: likely
    reproduced: CMake 3.25
    examples:
      - '  does not contain a CMakeLists.txt file.'

  - id: build.cmake-missing-source
    broad: true
    match: 'Cannot find source file:'
    title: A target lists a source file that does not exist
    explanation: >-
      The file named below was moved, is in a submodule that is not checked out, or is generated
      without CMake knowing.
    fixes:
      - Correct the list of sources, or run `git submodule update --init --recursive`.
      - Declare a generated file as the `OUTPUT` of an `add_custom_command`.
    confidence: likely
    reproduced: CMake 3.25
    examples:
      - '  Cannot find source file:'

  - id: build.cmake-stale-cache
    broad: true
    match: 'The current CMakeCache\.txt directory .* is different|Does not match the generator used previously|does not match the source .* used to generate cache'
    title: The build directory was configured for another location or generator
    explanation: >-
      `CMakeCache.txt` records absolute paths and the generator, and they no longer match.
    fixes:
      - Delete `CMakeCache.txt` and `CMakeFiles`, or use an empty build directory.
    confidence: likely
    examples:
      - 'Does not match the generator used previously: Unix Makefiles'

  - id: build.cmake-unknown-command
    broad: true
    match: 'Unknown CMake command "(?P<command>[^"]+)"'
    title: CMake does not know the command {command}
    explanation: >-
      The module or package that defines `{command}` has not been loaded by this point, or this
      CMake is too old to have it.
    fixes:
      - >-
        Add the `include` or `find_package` that defines it, and configure from the top-level
        directory.
      - Compare `cmake --version` with the version that introduced it.
    confidence: likely
    reproduced: CMake 3.25
    examples:
      - '  Unknown CMake command "pybind11_add_module".'

  - id: build.pkg-config-missing
    broad: true
    match: '(?:No package ''|Package ''?)(?P<package>[\w.+-]+)(?:'' found|''? was not found in the pkg-config search path|'', required by ''[^'']*'', not found)'
    also:
      - '(?i)\berror\b'
    title: pkg-config does not know {package}
    explanation: >-
      There is no `{package}.pc` on its search path. That file comes with the library's development
      package.
    fixes:
      - Install the development package of {package}.
      - If it is under its own prefix, add the folder of `{package}.pc` to `PKG_CONFIG_PATH`.
    confidence: likely
    reproduced: pkgconf 1.8
    examples:
      - |-
        configure: error: Package requirements (cairo) were not met:
        No package 'cairo' found

  - id: build.cmake-pkg-config
    broad: true
    match: 'A required package was not found|The following required packages were not found'
    also:
      - 'CMake Error'
    title: pkg-config cannot find a library that the project requires
    explanation: >-
      `pkg_check_modules` found no suitable `.pc` file. The `Checking for module` line above the
      error names the library.
    fixes:
      - Install that library's development package.
      - If it is under its own prefix, add the folder of its `.pc` file to `PKG_CONFIG_PATH`.
    confidence: likely
    reproduced: CMake 3.25
    examples:
      - |-
        CMake Error at /usr/share/cmake/Modules/FindPkgConfig.cmake:607 (message):
          A required package was not found

  - id: build.autoconf-check
    broad: true
    match: 'configure: error: (?P<reason>.+)'
    title: 'configure stopped: {reason}'
    explanation: >-
      One of the script's checks failed, most often for a missing development package or tool.
    fixes:
      - Find the failing test in `config.log`; the compiler's real message is there.
      - Install what it needs, or turn the feature off with an option from `./configure --help`.
    confidence: likely
    examples:
      - 'configure: error: readline library not found'

  - id: build.make-no-rule
    broad: true
    match: 'No rule to make target [`''‘](?P<target>[^''’]+)[''’]'
    title: make has no file or rule for {target}
    explanation: >-
      `{target}` does not exist and the makefile cannot produce it. A file was moved or never
      fetched, the target is misspelt, or old dependency files still mention it.
    fixes:
      - Check the name and the directory that make runs in.
      - If files have moved, delete the build's `.d` files, or configure in a new build directory.
      - If it belongs to a dependency, install that or check out the submodule.
    confidence: likely
    reproduced: GNU Make 4.3
    examples:
      - 'make: *** No rule to make target ''util.c'', needed by ''util.o''.  Stop.'

  - id: build.make-no-makefile
    broad: true
    match: 'No targets specified and no makefile found|ninja: error: loading ''build\.ninja'''
    title: There is no build file in this directory
    explanation: >-
      The configure step did not run or did not finish, or it wrote its files somewhere else.
    fixes:
      - Run the configure step and fix its errors first.
      - Build in its output directory; `cmake --build DIR` picks the right tool.
    confidence: likely
    reproduced: GNU Make 4.3
    examples:
      - 'make: *** No targets specified and no makefile found.  Stop.'

  - id: build.make-missing-separator
    broad: true
    match: '\*\*\* missing separator'
    title: A makefile line is neither a rule nor a recipe
    explanation: Recipe lines must start with a tab, and this one probably starts with spaces.
    fixes:
      - Replace the indentation with a tab, and look for merge conflict markers nearby.
    confidence: likely
    reproduced: GNU Make 4.3
    examples:
      - 'Makefile:2: *** missing separator.  Stop.'

  - id: build.ninja-missing-input
    broad: true
    match: '''(?P<input>[^'']+)'', needed by ''[^'']+'', missing and no known rule to make it'
    title: The build input {input} does not exist
    explanation: >-
      The build files depend on it and no step produces it. It was removed or upgraded after
      configuring, or it is the undeclared output of another step.
    fixes:
      - Configure again in an empty build directory.
      - If a step creates it, declare it as an output (`BYPRODUCTS` in CMake).
    confidence: likely
    reproduced: ninja 1.11
    examples:
      - 'ninja: error: ''/usr/lib/libz.so'', needed by ''app'', missing and no known rule to make it'

  - id: build.bazel-no-such-target
    broad: true
    match: 'no such (?P<kind>package|target) ''(?P<label>[^'']+)'''
    title: Bazel cannot resolve the {kind} {label}
    explanation: >-
      The label is wrong, its `BUILD` file is absent, or the external repository that holds it could
      not be fetched. The rest of the line says which.
    fixes:
      - For an external repository, fix the download or repository rule error above.
      - Otherwise list what exists with `bazel query`, and use the version in `.bazelversion`.
    confidence: likely
    examples:
      - 'ERROR: /src/BUILD:3:10: no such package ''third_party/zlib'': BUILD file not found'

  - id: build.bazel-server-died
    broad: true
    match: 'Server terminated abruptly'
    title: The Bazel server died during the build
    explanation: >-
      The client lost its connection, usually because the server was killed for memory.
    fixes:
      - Lower `--jobs`, or give the machine more memory.
      - Read the `jvm.out` file that the message names.
    confidence: likely
    examples:
      - 'Server terminated abruptly (error code: 14, error message: ''Socket closed'', log file: ''/tmp/b/server/jvm.out'')'
