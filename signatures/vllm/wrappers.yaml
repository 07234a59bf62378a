# What vLLM's front end says when an engine or worker process has failed.
version: 1
vendor: vllm
signatures:
  - id: vllm.engine-failed
    role: consequence
    broad: true
    match: 'EngineCore failed to start|EngineCore (?:encountered a fatal error|hit an exception)|WorkerProc (?:failed to start|hit an exception|initialization failed due to an exception)|EngineDeadError|AsyncEngineDeadError|MQEngineDeadError|AsyncLLM output_handler failed|Engine background task failed|Background loop has errored already|Dumping (?:input data|scheduler output|scheduler stats)|Worker proc \S+ died unexpectedly|Engine core proc \S+ died unexpectedly|Worker VllmWorkerProcess pid \d+ died'
    examples:
      - 'EngineCore failed to start.'
      - 'vllm.v1.engine.exceptions.EngineDeadError: EngineCore encountered an issue. See stack trace (above) for the root cause.'

  - id: vllm.engine-start-failed
    role: consequence
    match: 'Engine core initialization failed|Engine process failed to start'
    title: vLLM's engine process failed to start
    explanation: >-
      The server only learnt that its engine process ended. The reason is in that process's own
      traceback, further up.
    fixes:
      - Look above for the first traceback of an `EngineCore` or worker process.
      - 'If there is none, the process was killed: check `dmesg` and the container''s memory limit.'
      - Rerun with `VLLM_LOGGING_LEVEL=DEBUG`.
    confidence: likely
    sources:
      - https://github.com/vllm-project/vllm/issues/25837
    examples:
      - 'RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {}'

  - id: vllm.sglang-child-failed
    role: consequence
    match: 'Received sigquit from a child process'
    examples:
      - 'Received sigquit from a child process. It usually means the child failed.'
