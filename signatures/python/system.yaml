# Python exceptions from files, memory, processes and the network.
version: 1
vendor: python
signatures:
  - id: python.missing-file
    broad: true
    match: '(?:Error|error): \[Errno 2\] No such file or directory: b?[''"](?P<path>[^''"]+)'
    title: '{path} does not exist'
    explanation: >-
      Python could not find that path. A relative path starts from the working directory, not the
      script's; when starting a subprocess, it is the program that is missing.
    fixes:
      - Check the path from the directory, container and machine where this process runs.
      - >-
        Make sure that the step which creates or downloads it ran, and create parent folders before
        writing.
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''data/train.csv'''

  - id: python.missing-script
    broad: true
    match: 'can''t open file ''(?P<path>[^'']+)'': \[Errno 2\]'
    title: The script {path} does not exist
    explanation: The interpreter stopped before running anything.
    fixes:
      - Check the working directory and the path on the command line.
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'python3: can''t open file ''/src/trian.py'': [Errno 2] No such file or directory'

  - id: python.permission
    broad: true
    match: '\[Errno 13\] Permission denied: b?[''"](?P<path>[^''"]+)'
    title: This user may not access {path}
    explanation: >-
      The file or a parent directory belongs to someone else or lacks the mode needed. Caches and
      mounted volumes first written by root are typical.
    fixes:
      - Compare `id` with `namei -l {path}`.
      - Correct the owner, or point the program at a location that you can write to.
    confidence: likely
    examples:
      - 'PermissionError: [Errno 13] Permission denied: ''/opt/cache/hub'''

  - id: python.memory
    broad: true
    match: '\bMemoryError(?::?\s*$|: Unable to allocate)|_ArrayMemoryError: Unable to allocate|\[Errno 12\] Cannot allocate memory'
    title: The process could not get the host memory that it asked for
    explanation: >-
      The request exceeds what the machine or a limit allows. An absurd size points to a wrong shape
      or an unintended broadcast.
    fixes:
      - Check the sizes in the last frame.
      - >-
        Work in chunks, use fewer workers or a smaller data type, or raise the limit (`ulimit -v`).
    confidence: likely
    reproduced: NumPy 2.4
    examples:
      - 'MemoryError'

  - id: python.decode
    broad: true
    match: 'UnicodeDecodeError: ''(?P<codec>[\w-]+)'' codec can''t decode'
    title: The bytes being read are not valid {codec}
    explanation: >-
      The data is in another encoding or is not text. Without an explicit encoding, Python uses the
      locale's.
    fixes:
      - Pass the right `encoding=`, or open binary data with `'rb'`.
      - If the data is UTF-8 and the locale is not, set `PYTHONUTF8=1`.
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'UnicodeDecodeError: ''ascii'' codec can''t decode byte 0xe2 in position 10: ordinal not in range(128)'

  - id: python.encode
    broad: true
    match: 'UnicodeEncodeError: ''(?P<codec>[\w-]+)'' codec can''t encode'
    title: The text has characters that {codec} cannot represent
    explanation: The output stream or file uses an encoding that lacks them.
    fixes:
      - Pass `encoding='utf-8'`, or set `PYTHONUTF8=1`.
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'UnicodeEncodeError: ''charmap'' codec can''t encode character ''\u2713'' in position 0'

  - id: python.json
    broad: true
    match: 'JSONDecodeError: '
    title: The text being parsed is not valid JSON
    explanation: >-
      A failure at `char 0` means that it is empty or something else altogether, such as an HTML
      error page. A later position points to truncation, or several documents in one file.
    fixes:
      - Print the text around that position, and the HTTP status if it is a response.
      - Download the file again, or parse JSON Lines one line at a time.
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'

  - id: python.damaged-file
    broad: true
    match: 'UnpicklingError: (?:invalid load key|pickle data was truncated)|EOFError: Ran out of input|BadZip[Ff]ile: |Error while deserializing header'
    title: The file being loaded is cut short or is in another format
    explanation: >-
      An interrupted download or write, or a Git LFS pointer in place of the real file, is the usual
      reason.
    fixes:
      - Check its size and first bytes with `ls -l` and `head -c 200`.
      - Fetch it again, with `git lfs pull` if it is a pointer.
    confidence: likely
    reproduced: safetensors 0.8.0
    examples:
      - '_pickle.UnpicklingError: invalid load key, ''v''.'

  - id: python.unpicklable
    broad: true
    match: '[Cc]an''t (?:pickle|get local object) |TypeError: cannot pickle '
    title: An object cannot be pickled
    explanation: >-
      Sending work to another process, and saving objects, uses pickle. Lambdas, local functions,
      locks and open handles do not support it. The last two cannot be deep-copied either.
    fixes:
      - Define the function or class at module level.
      - Create locks and handles inside the worker, or leave them out in `__getstate__`.
      - text: >-
          If a DataLoader is starting its workers, `num_workers=0` avoids pickling. Windows and
          macOS pickle the data set where Linux forks.
        when: [pytorch]
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'TypeError: cannot pickle ''_thread.lock'' object'

  - id: python.main-guard
    broad: true
    match: 'An attempt has been made to start a new process before the'
    title: The script starts processes while it is being imported
    explanation: >-
      With the `spawn` and `forkserver` start methods, each child imports the main script again.
    fixes:
      - Put the code that starts processes under `if __name__ == "__main__":`.
      - text: Or give the DataLoader `num_workers=0`.
        when: [pytorch]
    confidence: likely
    reproduced: Python 3.11
    examples:
      - '        An attempt has been made to start a new process before the'

  - id: python.connection-refused
    broad: true
    match: '\[(?:Errno (?:111|61)|WinError 10061)\] (?:Connection refused|Connect call failed|No connection could be made)'
    title: Nothing accepted the connection
    explanation: >-
      No server listens at that address and port. It has not started yet, has crashed, or listens on
      another interface; in a container, `localhost` is the container itself.
    fixes:
      - Check the server's own log, and that it is listening (`ss -ltnp`).
      - Correct the host and port, or wait for the server before connecting.
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'ConnectionRefusedError: [Errno 111] Connection refused'

  - id: python.read-timeout
    broad: true
    match: '(?:ReadTimeout|ConnectTimeout)(?:Error)?: |\[Errno 110\] Connection timed out'
    title: A network request timed out
    explanation: The server did not answer in time, or a firewall or proxy drops the traffic.
    fixes:
      - Test the address from the same machine, and check `https_proxy`.
      - Try again with a longer timeout (`--timeout` for pip) or a mirror.
    confidence: likely
    examples:
      - 'requests.exceptions.ReadTimeout: HTTPSConnectionPool(host=''files.example.org'', port=443): Read timed out.'

  - id: python.broken-pipe
    role: consequence
    broad: true
    match: 'BrokenPipeError: |ConnectionResetError: '
    title: The other end of a pipe or socket went away
    explanation: The peer exited or closed the connection first, so the reason is in its output.
    fixes:
      - Find why the other process ended; with a pipe into `head` or a pager, nothing is wrong.
    confidence: likely
    examples:
      - 'BrokenPipeError: [Errno 32] Broken pipe'

  - id: python.interrupted
    role: consequence
    broad: true
    match: '^\s*(?:\^C)?KeyboardInterrupt:?\s*$'
    title: The program was interrupted (SIGINT)
    explanation: >-
      Someone pressed Ctrl-C, or a launcher stopped it. The traceback shows only where it was at
      that moment.
    fixes:
      - >-
        If it seemed to hang, the last frames show what it was waiting for; `py-spy dump --pid PID`
        shows that for a live process.
    confidence: likely
    examples:
      - 'KeyboardInterrupt'

  - id: python.command-line
    broad: true
    match: ': error: (?:unrecognized arguments|the following arguments are required|argument \S+: (?:invalid|expected))|(?:^|: error: )no such option: -'
    title: The program rejected its command line
    explanation: >-
      The arguments do not match what this version of it declares, so it stopped before doing any
      work.
    fixes:
      - Compare them with `--help`.
      - >-
        If the command comes from a guide or worked before, look in the release notes for an option
        that was renamed or removed.
      - In a script, look for an empty variable or a space after a `\` that continues the line.
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'train.py: error: unrecognized arguments: --epoch 3'
      - 'no such option: --no-build'

  - id: python.program-missing
    broad: true
    match: '(?:FileNotFoundError|error): \[Errno 2\] No such file or directory: ''(?P<command>ffmpeg|ffprobe|git|ninja|cmake|nvcc|java|which|(?:gcc|g\+\+|clang|clang\+\+)(?:-\d+)?)'''
    also:
      - 'Errno 2'
    title: The program {command} is not installed or not on PATH
    explanation: Python tried to start `{command}` as a child process.
    fixes:
      - >-
        Install the program itself, with the system's package manager or conda. A Python package of
        the same name may be only a wrapper.
      - If it is installed, add its folder to the `PATH` of this process.
    confidence: likely
    reproduced: pip 23.2
    examples:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''ffmpeg'''

  - id: python.program-missing-windows
    broad: true
    match: 'FileNotFoundError: \[WinError 2\] '
    also:
      - 'in _execute_child'
    title: Windows cannot find the program that Python tried to start
    explanation: >-
      The message does not name it. The last frame above `subprocess.py` does, and it is often
      `ffmpeg`, `git` or `cl`.
    fixes:
      - Install that program, add its folder to `PATH`, and open a new terminal.
    confidence: likely
    examples:
      - |-
        Traceback (most recent call last):
          File "C:\Python311\Lib\subprocess.py", line 1538, in _execute_child
        FileNotFoundError: [WinError 2] The system cannot find the file specified

  - id: python.paging-file
    match: '\[WinError 1455\] |The paging file is too small for this operation|\(os error 1455\)'
    title: Windows has no virtual memory left to commit
    explanation: >-
      RAM and the paging file together are used up. Each worker process loads its own copy of large
      GPU libraries, and mapped model files count too.
    fixes:
      - Use fewer DataLoader workers (`num_workers=0` to be sure), and close other programs.
      - Enlarge the paging file under Advanced system settings, on a drive with room.
    confidence: likely
    sources:
      - https://github.com/Spandan-Madan/Pytorch_fine_tuning_Tutorial/issues/10
      - https://github.com/bmaltais/kohya_ss/issues/449
    examples:
      - 'OSError: [WinError 1455] The paging file is too small for this operation to complete.'

  - id: python.daemon-children
    broad: true
    match: 'daemonic processes are not allowed to have children'
    also:
      - 'daemonic'
    title: A worker process tried to start processes of its own
    explanation: >-
      Workers of `multiprocessing.Pool`, Celery and the DataLoader are daemons, which may not have
      children.
    fixes:
      - Turn the inner parallelism off, for instance with `num_workers=0`.
      - Or run the outer level with threads or `concurrent.futures.ProcessPoolExecutor`.
    confidence: confirmed
    reproduced: Python 3.11
    examples:
      - 'AssertionError: daemonic processes are not allowed to have children'

  - id: python.is-a-directory
    broad: true
    match: '\[Errno 21\] Is a directory: b?[''"](?P<path>[^''"]+)'
    title: '{path} is a folder, where a file is expected'
    explanation: >-
      A setting names the folder and not the file in it, or a listing took in a subfolder such as
      `.ipynb_checkpoints`.
    fixes:
      - Give the path of the file itself, or skip folders when listing.
      - text: Docker makes a folder when the source of a bind mount does not exist.
        when: [docker]
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'IsADirectoryError: [Errno 21] Is a directory: ''runs/exp1'''

  - id: python.already-exists
    broad: true
    match: '\[Errno 17\] File exists: b?[''"](?P<path>[^''"]+)'
    title: '{path} exists already'
    explanation: An earlier run left it, or several processes create it at once.
    fixes:
      - Use `os.makedirs(path, exist_ok=True)`, or choose another output name.
      - If it seems absent, look for a broken symbolic link of that name.
    confidence: likely
    reproduced: Python 3.11
    examples:
      - 'FileExistsError: [Errno 17] File exists: ''runs/exp1'''

  - id: python.yaml-syntax
    broad: true
    match: 'yaml\.(?:scanner\.Scanner|parser\.Parser)Error: '
    title: A YAML file cannot be parsed
    explanation: The lines below give the file and position. The slip may be a little before it.
    fixes:
      - >-
        Check the indentation there, replace tabs, and quote values that hold `: ` or start with a
        special character.
    confidence: likely
    reproduced: PyYAML 6.0.5
    examples:
      - 'yaml.scanner.ScannerError: mapping values are not allowed here'

  - id: python.start-method-set
    broad: true
    match: 'RuntimeError: context has already been set'
    title: The start method of multiprocessing is set twice
    explanation: A library, or the import of the script in a child process, has already set it.
    fixes:
      - >-
        Call `set_start_method` once, under `if __name__ == "__main__":`, with `force=True`. Or use
        `multiprocessing.get_context`.
    confidence: confirmed
    reproduced: Python 3.11
    examples:
      - 'RuntimeError: context has already been set'
