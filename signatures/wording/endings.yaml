# How a run starts and ends. docs/signatures.md describes the format and each meaning.
version: 1
wording:
  # Killed from outside
  - means: kill
    match: 'CANCELLED AT \S+ DUE TO TIME LIMIT'
    says: Slurm ended the job at its time limit.
    examples: ['slurmstepd: error: *** JOB 71 ON gpu3 CANCELLED AT 2025-03-01T14:00:07 DUE TO TIME LIMIT ***']
  - means: kill
    match: 'CANCELLED AT \S+ DUE TO '
    says: Slurm ended the job.
    examples: ['slurmstepd: error: *** JOB 71 ON gpu3 CANCELLED AT 2025-03-01T14:00:07 DUE TO PREEMPTION ***']
  - means: kill
    match: 'Detected \d+ oom[-_]kill event'
    says: Slurm ended the job at its memory limit.
    examples: ['slurmstepd: error: Detected 1 oom_kill event in StepId=71.batch. Some of the step tasks have been OOM Killed.']
  - means: kill
    match: '^TERM_RUNLIMIT: '
    says: LSF ended the job at its time limit.
    examples: ['TERM_RUNLIMIT: job killed after reaching LSF run time limit.']
  - means: kill
    match: '^TERM_MEMLIMIT: '
    says: LSF ended the job at its memory limit.
    examples: ['TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.']
  - means: kill
    match: '^TERM_[A-Z_]+: job '
    unless: '^TERM_\w*(?:OWNER|ADMIN|BUCKET_KILL)'
    says: LSF ended the job.
    examples: ['TERM_CPULIMIT: job killed after reaching LSF CPU usage limit.']
  - means: kill
    match: 'PBS: job killed: walltime '
    says: PBS ended the job at its time limit.
    examples: ['=>> PBS: job killed: walltime 3625 exceeded limit 3600']
  - means: kill
    match: 'PBS: job killed: '
    says: PBS ended the job at one of its limits.
    examples: ['=>> PBS: job killed: mem 9000000kb exceeded limit 8388608kb']
  - means: kill
    match: '^(?i:reason): +OOMKilled'
    says: Kubernetes ended the container at its memory limit.
    examples: ['Reason:       OOMKilled']
  - means: kill
    match: '^(?i:reason): +(?:Evicted|DeadlineExceeded)'
    says: Kubernetes ended the pod.
    examples: ['Reason:       Evicted']
  - means: kill
    match: '\.(?:service|scope): Failed with result ''(?:oom-kill|timeout|watchdog)'''
    says: systemd ended the unit.
    examples: ['train.service: Failed with result ''oom-kill''.']
  - means: kill
    match: '[Oo]ut of memory: Kill(?:ed)? process \d'
    says: The kernel killed the process for lack of memory.
    examples: ['Out of memory: Killed process 4120 (python) total-vm:91000000kB']

  # Stopped by a person
  - means: interrupt
    match: '(?:^|\d - )(?:\^C)*KeyboardInterrupt\b|^(?:\^C)+$|^\^C[\w\[]|Detected KeyboardInterrupt|KeyboardInterrupt (?:received|detected)'
    says: It received Ctrl+C (SIGINT).
    examples: [KeyboardInterrupt, '^C', 'Detected KeyboardInterrupt, attempting graceful shutdown ...']
  - means: interrupt
    match: 'Received (?:2|Signals\.SIGINT) death signal|\(exitcode: -2\) local_rank|\*\*\* .*Interrupt(?:: 2)?$'
    says: It received Ctrl+C (SIGINT).
    examples: ['Received 2 death signal, shutting down workers', 'make: *** [Makefile:9: all] Interrupt']
  - means: interrupt
    match: '(?i)\b(?:interrupted|cancell?ed|aborted|stopped) by (?:the )?user\b'
    examples: ['ninja: build stopped: interrupted by user.', 'ERROR: Operation cancelled by user']
  - means: interrupt
    match: '^用户中断|被用户中断'
    examples: [训练被用户中断]
  - means: interrupt
    match: 'CANCELLED AT \S+ (?:DUE to SIGNAL \w+ )?\*\*\*'
    says: The job was cancelled in Slurm.
    examples: ['slurmstepd: error: *** JOB 71 ON gpu3 CANCELLED AT 2025-03-01T14:00:07 ***']
  - means: interrupt
    match: '^TERM_\w*(?:OWNER|ADMIN|BUCKET_KILL): '
    says: The job was killed in LSF by its owner or an administrator.
    examples: ['TERM_OWNER: job killed by owner.']
  - means: interrupt
    match: 'Job deleted at request of '
    unless: 'request of root@'
    says: The job was deleted in PBS.
    examples: ['Job deleted at request of user@login1']
  - means: interrupt
    match: '^The operation was canceled\.$'
    says: The CI job was cancelled.
    examples: ['The operation was canceled.']
  - means: stop-request
    match: '^Shutting down$|Application shutdown complete|Shutting down FastAPI|shutdown triggered|^Signal \(\d+\) received'
    says: The server was asked to stop, and shut down.
    examples: ['Shutting down', 'Signal (15) received.']
  - means: stop-request
    match: '^Stopping \S+\.service\b'
    says: systemd was asked to stop the unit.
    examples: ['Stopping serve.service - Model server...']
  - means: shutdown
    match: '(?i)\bshut ?down (?:is )?complete|\bshut down (?:cleanly|gracefully|successfully)'
    examples: ['Shutdown complete']

  # Closing words of a failure, at whatever level
  - means: failure
    match: '(?i)^\W*(?:failed\W*$|(?:train(?:ing)?|eval(?:uation)?|inference|job|script|pipeline|build|compilation|conversion|export|installation|mapping) (?:has )?failed(?:\W*$|[ :]+(?:with|due|\()|: ))'
    unless: '(?i)retry|fall(?:ing)? ?back|skip|continu|ignor|failed: +(?:0|false|no|none)\b|failed:$'
    examples: [failed, 'Build failed with 2 errors']

  # Exit statuses
  - means: exit
    match: '^Successfully completed\.$'
    says: LSF reports that the job completed.
    examples: ['Successfully completed.']
  - means: exit
    match: '^Exited with exit code (?P<status>\d+)\.$'
    examples: ['Exited with exit code 1.']
  - means: exit
    match: '^\W*(?i:exit[ _]?(?:code|status)|return ?code) ?[=:] *(?P<status>-?\d+)\W*$'
    examples: ['Exit Code:    137', 'Exit_status = 0', '# returncode: 2']
  - means: exit
    match: '^(?:Process finished with exit code|Done\. Your build exited with|configure: exit) (?P<status>-?\d+)'
    examples: ['Process finished with exit code 0', 'Done. Your build exited with 1.']
  - means: exit
    match: '^State: COMPLETED \(exit code (?P<status>\d+)\)'
    examples: ['State: COMPLETED (exit code 0)']
  - means: exit
    match: 'Main process exited, code=exited, status=(?P<status>\d+)'
    examples: ['train.service: Main process exited, code=exited, status=1/FAILURE']
  - means: exit
    match: '\.service: (?:Deactivated successfully|Succeeded)\.$'
    says: systemd reports that the unit succeeded.
    examples: ['train.service: Deactivated successfully.']
  - means: exit
    match: '^Job succeeded$|^Finished: SUCCESS$'
    says: The CI service reports that the job succeeded.
    examples: ['Job succeeded', 'Finished: SUCCESS']
  - means: exit
    match: '^&&&& PASSED |^PASSED \| Runtime: |^ATC run success|Process \d+ exits successfully|run_stop"?[,:] .*"success"'
    says: The tool reports that it ended in success.
    examples:
      - '&&&& PASSED TensorRT.trtexec'
      - 'PASSED | Runtime: 4.1s | Command: polygraphy run net.onnx'
      - 'ATC run success, welcome to the next use.'
      - ':::MLLOG {"key": "run_stop", "metadata": {"status": "success"}}'

  # Where one run gives way to the next
  - means: start
    match: '^nohup: (?:ignoring input|忽略输入)|^&&&& RUNNING '
    examples: ['nohup: ignoring input', '&&&& RUNNING TensorRT.trtexec [TensorRT v100300] # trtexec --onnx=net.onnx']
  - means: start
    match: '\.service: Scheduled restart job'
    examples: ['serve.service: Scheduled restart job, restart counter is at 1.']
  - means: end
    match: '^The output \(if any\) is above this job summary'
    examples: ['The output (if any) is above this job summary.']
  - means: report-first
    match: '^The output \(if any\) follows:'
    examples: ['The output (if any) follows:']
  - means: duration
    match: '^Run time : +(?P<seconds>\d+) sec\.'
    examples: ['Run time :                 21631 sec.']
