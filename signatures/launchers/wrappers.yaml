# What launchers and CI systems print when the command that they ran has failed.
version: 1
vendor: launchers
signatures:
  - id: launchers.ci-exit-status
    role: consequence
    match: 'Process completed with exit code [1-9]|The command ".*" (?:failed and )?exited with [1-9]|The command ".*" failed(?:\. Retrying, \d+ of \d+| \d+ times)|Your build (?:exited with [1-9]|has been stopped)|ERROR: Job failed: (?:exit (?:code|status) \d+|command terminated with exit code)|Exited with code (?:exit status )?[1-9]|script returned exit code [1-9]|marked build as failure|^Finished: FAILURE|(?:Bash|PowerShell|Cmd\.exe) exited with code ''?[1-9]|The process ''[^'']+'' failed with exit code|Command exited with code [1-9]|The command exited with status [1-9]|The operation was canceled\.\s*$'
    examples:
      - '##[error]Process completed with exit code 2.'
      - 'The command "make check" exited with 2.'
      - 'Done. Your build exited with 1.'

  # The second pattern makes this rule win over the general wrappers.
  - id: launchers.exit-137
    role: consequence
    match: 'Process completed with exit code 137\b|The command ".*" (?:failed and )?exited with 137\b|did not complete successfully: exit code: 137\b|The command ''.*'' returned a non-zero code: 137\b'
    also:
      - '\b137\b'
    title: The step was killed (exit status 137)
    explanation: >-
      137 is 128 plus SIGKILL. On a CI runner or in a container, that most often means that memory
      ran out.
    fixes:
      - Lower the number of parallel jobs or test workers.
      - Give the runner or container more memory.
    confidence: likely
    examples:
      - '##[error]Process completed with exit code 137.'

  - id: launchers.docker-step-failed
    role: consequence
    match: 'did not complete successfully: exit code: \d+|The command ''.*'' returned a non-zero code: \d+|executor failed running \[.*\]: exit code'
    examples:
      - 'ERROR: failed to solve: process "/bin/sh -c make" did not complete successfully: exit code: 2'

  - id: launchers.mpi-job-ended
    role: consequence
    match: 'Primary job +terminated normally|(?:mpirun|mpiexec|prterun|orterun)\S* detected that one or more processes exited|a non-zero exit code\.+ Per user-direction|BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES|MPI_ABORT was invoked on rank|application called MPI_Abort|Horovod detected that one or more processes exited|Horovod has been shut down\. This was caused by'
    sources:
      - https://github.com/horovod/horovod/issues/1012
      - https://github.com/pyiron/executorlib/issues/197
    examples:
      - 'Primary job  terminated normally, but 1 process returned'
      - '=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES'

  - id: launchers.mpi-rank-signal
    role: consequence
    match: 'noticed that process rank (?P<rank>\d+) with PID \d+ on node (?P<node>\S+) exited on(?: signal|\s*$)'
    title: MPI rank {rank} on {node} died from a signal
    explanation: >-
      The launcher saw this rank die and then stopped the others. Signal 9 usually means that the
      node ran out of memory; 6 and 11 are crashes in the program.
    fixes:
      - >-
        Read the last output of rank {rank}; `mpirun --tag-output` labels each line with its rank.
      - For signal 9, check `dmesg -T` on {node} and run fewer ranks a node.
    confidence: likely
    examples:
      - 'mpirun noticed that process rank 3 with PID 0 on node n12 exited on signal 9 (Killed).'

  - id: launchers.slurm-task-ended
    role: consequence
    match: 'srun: error: \S+: tasks? [\d,-]+: (?:Exited with exit code|Terminated|Killed|Aborted|Force Terminated)|\*\*\* STEP \S+ ON \S+ CANCELLED AT \S+(?: DUE to SIGNAL \w+)? \*\*\*|CANCELLED AT \S+ DUE TO TASK FAILURE \*\*\*|srun: (?:Job step aborted|Terminating (?:job step|StepId)|Force Terminated)'
    examples:
      - 'srun: error: n04: tasks 0-3: Exited with exit code 1'
      - 'slurmstepd: error: *** STEP 5120.0 ON n04 CANCELLED AT 2025-03-01T10:00:00 ***'

  - id: launchers.ray-task-error
    role: consequence
    match: 'RayTaskError(?:\(\w+\))?: +ray::|The actor died because of an error raised in its creation task'
    examples:
      - 'ray.exceptions.RayTaskError(ValueError): ray::Worker.step() (pid=412, ip=10.0.0.4)'
