# pip, uv and conda failing to install.
version: 1
vendor: python
signatures:
  - id: python.no-distribution
    broad: true
    match: '(?:Could not find a version that satisfies the requirement|No matching distribution found for) (?P<requirement>[^\s(]+)'
    title: pip found nothing installable for {requirement}
    explanation: >-
      No release on the index fits this requirement together with this Python version and platform.
      `from versions: none` can also mean a wrong name or an unreachable index.
    fixes:
      - >-
        Compare the requirement with the versions listed, and check which Python versions and
        platforms have wheels.
      - Upgrade pip, since an old one does not recognise newer wheels.
      - >-
        If the package is on another index, name it with `--index-url`. `pip install -vv` shows why
        each file was skipped.
    confidence: likely
    examples:
      - 'ERROR: Could not find a version that satisfies the requirement codec==9.1 (from versions: 1.0, 1.1)'

  - id: python.resolver-conflict
    broad: true
    match: 'because these package versions have conflicting dependencies|ERROR: ResolutionImpossible|No solution found when resolving|version solving failed'
    title: The requirements cannot all be met at once
    explanation: >-
      No set of available versions satisfies every constraint. The resolver's explanation names the
      packages that disagree.
    fixes:
      - >-
        Loosen or drop the pin that you control, or upgrade the package with the narrow requirement.
      - If both are fixed, install them in separate environments.
    confidence: likely
    examples:
      - 'ERROR: Cannot install a==1.0 and b==2.0 because these package versions have conflicting dependencies.'

  - id: python.installed-with-conflicts
    severity: warning
    match: 'pip''s dependency resolver does not currently take into account'
    title: pip installed packages that conflict with others in the environment
    explanation: >-
      Despite the word ERROR, the installation went ahead. The packages listed below now have unmet
      requirements and may fail when used.
    fixes:
      - >-
        Run `python -m pip check`, and install the conflicting packages in one command so that they
        are resolved together.
    confidence: likely
    examples:
      - 'ERROR: pip''s dependency resolver does not currently take into account all the packages that are installed.'

  - id: python.requires-other-python
    broad: true
    match: 'requires a different Python: |requires Python ''[^'']+'' but the running Python is'
    title: A package does not support this version of Python
    explanation: Its `requires-python` range excludes the interpreter that is running.
    fixes:
      - Use an environment with a Python in that range, or pin a release that supports this one.
    confidence: likely
    examples:
      - 'ERROR: Package ''codec'' requires a different Python: 3.8.10 not in ''>=3.10'''

  - id: python.wrong-wheel
    broad: true
    match: '(?P<wheel>\S+\.whl) is not a supported wheel on this platform'
    title: '{wheel} is for another Python or platform'
    explanation: The tags in its name do not match this interpreter, architecture or C library.
    fixes:
      - >-
        Choose the wheel whose tags appear in `python -m pip debug --verbose`, after upgrading pip.
    confidence: likely
    examples:
      - 'ERROR: codec-1.0-cp39-cp39-win_amd64.whl is not a supported wheel on this platform.'

  - id: python.externally-managed
    broad: true
    match: 'error: externally-managed-environment'
    title: pip refuses to install into the system's Python
    explanation: The operating system's package manager owns this interpreter.
    fixes:
      - >-
        Create an environment with `python3 -m venv .venv` and install there; for a tool, use
        `pipx`.
    confidence: likely
    examples:
      - 'error: externally-managed-environment'

  - id: python.needs-msvc
    broad: true
    match: 'Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required'
    title: The package must be compiled, and MSVC is not installed
    explanation: It is being built from source, normally because it has no wheel for this Python.
    fixes:
      - >-
        Use a Python version for which it has wheels, or install the Visual Studio Build Tools with
        the C++ workload.
    confidence: likely
    examples:
      - 'error: Microsoft Visual C++ 14.0 or greater is required.'

  - id: python.build-tool-missing
    broad: true
    match: '(?:error: command|unable to execute) ''(?P<command>[^'']+)''(?: failed)?: No such file or directory'
    title: Building the package needs {command}, which is not installed
    explanation: The package is being compiled from source, and the build cannot run `{command}`.
    fixes:
      - Install it; `build-essential` brings the C and C++ compilers on Debian and Ubuntu.
      - 'Or use a version that has a wheel: `--only-binary :all:` makes pip insist on one.'
    confidence: likely
    examples:
      - 'error: command ''gcc'' failed: No such file or directory'

  - id: python.conda-unsolvable
    broad: true
    match: 'PackagesNotFoundError|UnsatisfiableError|ResolvePackageNotFound|Could not solve for environment specs'
    title: conda cannot solve the environment
    explanation: >-
      A package is not in the configured channels for this platform, or the pins conflict.
    fixes:
      - Remove build strings and exact pins exported from another platform.
      - Check the channels with `conda search NAME`, and solve in a new environment.
    confidence: likely
    examples:
      - 'PackagesNotFoundError: The following packages are not available from current channels:'
