# Process groups, Gloo, the rendezvous store and DistributedDataParallel.
version: 1
vendor: pytorch
signatures:
  - id: pytorch.peer-lost
    role: consequence
    match: 'Connection closed by peer \[?[\w.:]|gloo/transport/.*(?:Connection reset by peer|Connection closed by peer|Broken pipe|Socket closed|Socket unexpectedly closed)|Read error \[[^\]]*\]:\d+: Connection reset by peer'
    title: Another rank closed its connection
    explanation: >-
      This rank was in a collective when a peer's socket closed, which happens when that process
      exits or is killed. The fault is in the other rank.
    fixes:
      - >-
        Find the rank that ended first, and read its last lines or its exit code in the launcher's
        summary.
      - If it left no message, look in `dmesg` on its host for the out-of-memory killer.
      - Check that no rank finishes early, for instance because it has fewer batches.
    confidence: likely
    examples:
      - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:40112'

  - id: pytorch.store-lost
    role: consequence
    match: '(?:recvValue|sendBytes|recvVector|recvValueWithTimeout) failed on SocketImpl|Failed to recv, got 0 bytes|failed to recv, got 0 bytes|DistNetworkError: (?:Connection reset by peer|Broken pipe)|Failed to check the "should dump" flag on TCPStore|RendezvousConnectionError|The connection to the C10d store has failed|RendezvousClosedError'
    title: The connection to the rendezvous store was lost
    explanation: >-
      The store runs in rank 0 or in the first node's launcher. It went away or cannot be reached,
      most often because that process had already failed.
    fixes:
      - Read the log of rank 0 and of the launcher on the master node.
      - If those are still running, check that every node can reach `MASTER_ADDR` on `MASTER_PORT`.
    confidence: likely
    examples:
      - 'torch.distributed.DistNetworkError: Failed to recv, got 0 bytes. Connection was likely closed.'

  - id: pytorch.gloo-timeout
    role: consequence
    match: 'Timed out waiting (?P<timeout_ms>\d+)ms for (?:send|recv) operation'
    title: A Gloo collective timed out after {timeout_ms} ms
    explanation: >-
      This rank waited for a peer that never made the matching call. That peer is stuck, slow, or
      took another path through the code.
    fixes:
      - Look for an earlier error on the other ranks, and take their stacks with `py-spy dump`.
      - >-
        Make every rank call the same collectives in the same order, with the same number of
        batches.
      - >-
        Rerun with `TORCH_DISTRIBUTED_DEBUG=DETAIL`, which checks that the ranks agree on each
        collective.
    confidence: likely
    examples:
      - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete'

  - id: pytorch.exception-raised-from
    role: consequence
    broad: true
    match: '^\s*Exception raised from \S.* at \S+:\d+'
    examples:
      - 'Exception raised from c10_cuda_check_implementation at ../c10/cuda/CUDAException.cpp:43 (most recent call first):'
