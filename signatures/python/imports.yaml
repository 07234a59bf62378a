# Modules and extensions that do not load.
version: 1
vendor: python
signatures:
  - id: python.missing-module
    broad: true
    match: '(?:ModuleNotFoundError|ImportError): No module named ''?(?P<module>[\w.]+)'
    title: Python cannot find the module {module}
    explanation: >-
      `{module}` is not on the path of the interpreter that ran. Its package is not installed in
      that environment, or the installed version has no such module.
    fixes:
      - >-
        Install it with that same interpreter, `python -m pip install PACKAGE`; the package's name
        can differ from the module's.
      - >-
        If it seems installed, compare `python -c "import sys; print(sys.executable)"` with the
        environment that you installed into.
      - For the project's own code, run `pip install -e .` or set `PYTHONPATH`.
    confidence: likely
    examples:
      - 'ModuleNotFoundError: No module named ''yaml'''
      - 'ImportError: No module named requests'

  - id: python.missing-submodule
    broad: true
    match: 'ModuleNotFoundError: No module named ''(?P<module>(?P<package>\w+)\.[\w.]+)'''
    title: The installed {package} has no module {module}
    explanation: >-
      Python found `{package}` but not this part of it. The version differs from the one expected, a
      compiled part was not built, or a local file or folder of the same name hides the real
      package.
    fixes:
      - 'See which copy is imported: `python -c "import {package}; print({package})"`.'
      - >-
        If it is a source checkout or a file of yours, run from another directory, or build and
        install it.
      - Otherwise install the version that the importing code requires.
    confidence: likely
    examples:
      - 'ModuleNotFoundError: No module named ''vision.ops._C'''

  - id: python.removed-module
    broad: true
    match: 'ModuleNotFoundError: No module named ''(?P<module>distutils|imp|asyncore|asynchat|cgi|imghdr|audioop|telnetlib|pipes)'''
    title: '{module} is not in this Python''s standard library'
    explanation: >-
      Python 3.12 and 3.13 removed a number of old modules, this one among them, and the importing
      code predates that.
    fixes:
      - Upgrade the package that imports it; the last frame names it.
      - >-
        For `distutils`, installing `setuptools` provides a replacement. Otherwise use Python 3.11.
    confidence: likely
    examples:
      - 'ModuleNotFoundError: No module named ''imp'''

  - id: python.build-isolation
    broad: true
    match: 'ModuleNotFoundError: No module named ''(?P<module>[\w.]+)'''
    also:
      - 'pip-build-env-|in get_requires_for_build_'
    title: '{module} is missing from the environment in which the package is built'
    explanation: >-
      pip builds source packages in an isolated environment that holds only their declared build
      requirements. The setup script imports `{module}`, and having it in your own environment does
      not help.
    fixes:
      - Install it first, then run the installation again with `--no-build-isolation`.
      - If the package is yours, add it to `build-system.requires` in `pyproject.toml`.
    confidence: likely
    examples:
      - |2-
          File "/tmp/pip-build-env-x1/overlay/lib/setuptools/build_meta.py", line 325, in get_requires_for_build_wheel
        ModuleNotFoundError: No module named 'torch'

  - id: python.missing-name
    broad: true
    match: '(?:^|\s)ImportError: cannot import name ''?(?P<name>\w+)'
    title: '{name} cannot be imported from the module that should have it'
    explanation: >-
      The module was found but does not define `{name}`. Usually the importing code was written for
      another version of it.
    fixes:
      - >-
        Compare the installed version (`python -m pip show PACKAGE`) with what the importing package
        requires; `python -m pip check` lists conflicts.
      - Check the path in the message for a local file that hides the real module.
    confidence: likely
    examples:
      - 'ImportError: cannot import name ''soft_unicode'' from ''markupsafe'' (/env/markupsafe/__init__.py)'

  - id: python.circular-import
    broad: true
    match: '(?:ImportError: cannot import name ''\w+'' from|AttributeError:) partially initialized module ''(?P<module>[\w.]+)'''
    title: '{module} is used before it has finished importing'
    explanation: >-
      Two modules import each other, a file of yours has the same name as a library, or an earlier
      import of `{module}` failed halfway.
    fixes:
      - Check that no file or folder of yours is named like `{module}`.
      - Break the cycle by moving one import into the function that needs it.
      - For a third-party package, import it alone in a new interpreter to see the first error.
    confidence: likely
    examples:
      - 'ImportError: cannot import name ''db'' from partially initialized module ''app'' (most likely due to a circular import)'

  - id: python.relative-import
    broad: true
    match: 'attempted relative import (?:with no known parent|beyond top-level)'
    title: A relative import has no package to start from
    explanation: The file was run as a script, or imported from too deep in its package.
    fixes:
      - Run it from the project's root with `python -m package.module`.
    confidence: likely
    examples:
      - 'ImportError: attempted relative import with no known parent package'

  - id: python.dll-load
    broad: true
    match: 'ImportError: DLL load failed|\[WinError 12[67]\] '
    title: Windows cannot load a DLL that an extension needs
    explanation: >-
      The extension or one of its dependencies is absent or is the wrong version. Since Python 3.8,
      `PATH` is not searched for an extension's dependencies.
    fixes:
      - >-
        Install the current Microsoft Visual C++ Redistributable, and reinstall the package for this
        Python.
      - >-
        List its dependencies with `dumpbin /dependents`, and add their folders with
        `os.add_dll_directory`.
    confidence: likely
    examples:
      - 'ImportError: DLL load failed while importing _core: The specified module could not be found.'

  - id: python.numpy-abi
    broad: true
    match: 'numpy\.(?:dtype|ndarray|ufunc) size changed, may indicate binary incompatibility\. Expected \d+ from C header|numpy\._?core\.multiarray failed to import|_ARRAY_API not found|module compiled against (?:API|ABI) version'
    also:
      - 'numpy|_ARRAY_API'
    title: An extension was built for another version of NumPy
    explanation: >-
      Its compiled code does not match the NumPy that is installed, typically a module built for
      NumPy 1 running under NumPy 2.
    fixes:
      - Upgrade or rebuild the package whose import failed; the traceback names it.
      - If it has no such release, install the NumPy that it expects, such as `numpy<2`.
    confidence: likely
    examples:
      - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'

  - id: python.protobuf-version
    broad: true
    match: 'Descriptors cannot (?:not )?be created directly|Detected (?:incompatible|mismatched) Protobuf Gencode/Runtime'
    title: Generated protobuf code does not match the installed protobuf
    explanation: A `_pb2.py` file was generated by a `protoc` that this runtime does not support.
    fixes:
      - Upgrade the package that holds the file, or generate it again.
      - >-
        Otherwise install the protobuf that it expects; for `Descriptors cannot be created directly`
        that is `protobuf<3.21`.
    confidence: likely
    examples:
      - 'TypeError: Descriptors cannot be created directly.'

  - id: python.module-attribute
    broad: true
    match: 'AttributeError: module ''(?P<module>[\w.]+)'' has no attribute ''(?P<attribute>\w+)'''
    title: The installed {module} has no {attribute}
    explanation: >-
      The code was probably written for another version of `{module}`. A local file of the same
      name, or a submodule that was never imported, has the same effect.
    fixes:
      - Print `{module}.__file__` to see which copy is loaded.
      - Install the version that the calling code expects, or update the call.
    confidence: likely
    examples:
      - 'AttributeError: module ''numpy'' has no attribute ''float'''

  - id: python.missing-distribution
    broad: true
    match: 'PackageNotFoundError: \S|DistributionNotFound: The ''|pkg_resources\.(?:Contextual)?VersionConflict'
    title: A required distribution is absent or is the wrong version
    explanation: >-
      The code checks installed package metadata, and this environment does not have what it asks
      for.
    fixes:
      - >-
        Install the distribution named with `python -m pip install`; a source tree on `PYTHONPATH`
        has no metadata.
      - Run `python -m pip check` for other conflicts.
    confidence: likely
    examples:
      - 'importlib.metadata.PackageNotFoundError: No package metadata was found for codec'
