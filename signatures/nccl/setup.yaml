# Failures of NCCL's set-up and transports.
version: 1
vendor: nccl
signatures:
  - id: nccl.duplicate-gpu
    match: 'Duplicate GPU detected ?: rank (?P<rank>\d+) and rank (?P<other_rank>\d+) both on CUDA device'
    title: Ranks {rank} and {other_rank} are on the same GPU
    explanation: NCCL needs a separate GPU for each rank of a communicator.
    fixes:
      - >-
        Call `torch.cuda.set_device(local_rank)` or `cudaSetDevice` in each process before the first
        collective.
      - >-
        Start no more ranks on a node than it has visible GPUs, and check `CUDA_VISIBLE_DEVICES` in
        each.
    confidence: confirmed
    sources:
      - https://github.com/Peterande/D-FINE/issues/289
    examples:
      - 'gpu07:811:902 [1] init.cc:1004 NCCL WARN Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 3b000'

  - id: nccl.duplicate-gpu-plain
    match: 'Duplicate GPU detected|Multiple Ranks are using the same GPU'
    title: Two ranks are on the same GPU
    explanation: NCCL needs a separate GPU for each rank of a communicator.
    fixes:
      - >-
        Call `torch.cuda.set_device(local_rank)` or `cudaSetDevice` in each process before the first
        collective.
      - >-
        Start no more ranks on a node than it has visible GPUs, and check `CUDA_VISIBLE_DEVICES` in
        each.
    confidence: confirmed
    sources:
      - https://github.com/Peterande/D-FINE/issues/289
    examples:
      - 'gpu07:811:902 [1] init.cc:1004 NCCL WARN Multiple Ranks are using the same GPU/Partition.'

  - id: nccl.shared-memory-full
    match: 'failed to extend /dev/shm/nccl-|NCCL WARN .*posix_fallocate failed|Error while creating shared memory segment (?:/dev/shm/)?nccl-'
    title: NCCL could not get space in /dev/shm
    explanation: >-
      Ranks on one node exchange data through shared memory, and a container has only 64 MB of it by
      default.
    fixes:
      - Start the container with `--shm-size=1g --ulimit memlock=-1`, or with `--ipc=host`.
      - 'In Kubernetes, mount an `emptyDir` with `medium: Memory` at `/dev/shm`.'
      - Check `df -h /dev/shm` for leftovers. `NCCL_SHM_DISABLE=1` avoids it, at a cost in speed.
    confidence: confirmed
    sources:
      - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
      - https://github.com/NVIDIA/nccl/issues/525
    examples:
      - 'gpu07:811:902 [1] misc/shmutils.cc:72 NCCL WARN Error: failed to extend /dev/shm/nccl-b7Tq2x to 4194660 bytes'

  - id: nccl.shared-memory-removed
    match: 'unlink shared memory .*No such file|Error while attaching to shared memory segment \S*nccl-'
    title: One of NCCL's shared-memory segments is not there
    explanation: >-
      The segment was removed while in use, as systemd does when a user's last session ends, or the
      ranks do not share one `/dev/shm`.
    fixes:
      - Set `RemoveIPC=no` in `/etc/systemd/logind.conf`, and restart `systemd-logind`.
      - If ranks on a node run in separate containers, give them the same IPC namespace.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
    examples:
      - 'gpu07:811:902 [1] misc/shmutils.cc:141 NCCL WARN unlink shared memory /dev/shm/nccl-b7Tq2x failed, error: No such file or directory'

  - id: nccl.locked-memory
    match: 'Call to ibv_(?:reg_mr\w*|create_qp|create_cq) failed'
    title: NCCL could not register memory with the InfiniBand adapter
    explanation: >-
      RDMA needs pinned memory, and the usual obstacle is the process's limit on locked memory.
    fixes:
      - >-
        Make `ulimit -l` unlimited inside the job: `memlock` in `/etc/security/limits.conf`, or
        `--ulimit memlock=-1` for a container.
      - Set `NCCL_IB_DISABLE=1` to confirm that the job runs over sockets.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
    examples:
      - 'gpu07:811:902 [1] misc/ibvwrap.cc:262 NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory'

  - id: nccl.roce-gid
    match: 'ibv_modify_qp failed with'
    title: NCCL could not connect an InfiniBand or RoCE queue pair
    explanation: >-
      With "Invalid argument" on RoCE, the GID index is usually wrong. A timeout means that the two
      adapters cannot reach each other.
    fixes:
      - >-
        Before NCCL 2.21, set `NCCL_IB_GID_INDEX` to the RoCE v2 entry in `show_gids`. From 2.21 on,
        leave it unset.
      - Limit `NCCL_IB_HCA` to adapters on one fabric, and test them with `ib_write_bw`.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
    examples:
      - 'gpu07:811:902 [1] misc/ibvwrap.cc:275 NCCL WARN Call to ibv_modify_qp failed with error Invalid argument'

  - id: nccl.ib-retries-exceeded
    match: 'Got completion (?:from peer \S+ )?with (?:status=|error )(?:12\b|IBV_WC_RETRY_EXC_ERR)'
    title: An InfiniBand or RoCE transfer got no answer from its peer
    explanation: >-
      Status 12 means that the adapter ran out of retries: the fabric is dropping packets, or the
      peer has died. Later completions with status 5 are only flushes.
    fixes:
      - Read the peer's log, to see whether its process failed first.
      - >-
        Test the two nodes with `ib_write_bw`, and check link state, error counters and RoCE flow
        control.
      - On a large or congested fabric, raise `NCCL_IB_TIMEOUT`.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/nccl/issues/1814
      - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
    examples:
      - 'gpu07:811:902 [1] transport/net_ib.cc:1696 NCCL WARN NET/IB : Got completion from peer 192.0.2.8<40112> with status=12 opcode=0 len=0 vendor err 129 (Send)'

  - id: nccl.ib-completion-error
    broad: true
    match: 'NET/IB ?: Got completion (?:from peer|with error)'
    title: An InfiniBand or RoCE transfer failed
    explanation: >-
      The adapter completed a request with an error. The status is an `ibv_wc_status`, and the first
      such line is the one that counts.
    fixes:
      - Read the peer's log, to see whether its process failed first.
      - Test the two nodes with `ib_write_bw`, with and without GPU memory.
    confidence: possible
    sources:
      - https://github.com/NVIDIA/nccl/issues/1814
      - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
    examples:
      - 'gpu07:811:902 [1] transport/net_ib.cc:1696 NCCL WARN NET/IB : Got completion from peer 192.0.2.8<40112> with status=4 opcode=0 len=0 vendor err 81 (Send)'

  - id: nccl.ib-request-flushed
    role: consequence
    match: 'Got completion (?:from peer \S+ )?with (?:status=|error )(?:5\b|IBV_WC_WR_FLUSH_ERR)'
    title: An InfiniBand or RoCE request was flushed after an earlier failure
    explanation: >-
      Status 5 means that the connection had already failed, and the adapter is discarding what was
      queued on it.
    fixes:
      - Find the first completion with another status, on this rank or its peer.
      - Check whether the peer's process ended first.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/nccl/issues/1814
    examples:
      - 'gpu07:811:902 [1] transport/net_ib.cc:1696 NCCL WARN NET/IB : Got completion from peer 192.0.2.8<40112> with status=5 opcode=0 len=0 vendor err 249 (Send)'

  - id: nccl.no-interface
    match: 'no socket interface found|No usable listening interface found|NET/Socket ?: no interface found'
    title: NCCL found no network interface to use
    explanation: >-
      No interface is up that matches `NCCL_SOCKET_IFNAME`, or NCCL's default choice if that is
      unset.
    fixes:
      - >-
        List the interfaces with `ip -br addr` on each node, inside the container, and set
        `NCCL_SOCKET_IFNAME` to one that exists.
      - For a job on one machine, `NCCL_SOCKET_IFNAME=lo` is enough.
    confidence: confirmed
    sources:
      - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
      - https://github.com/NVIDIA/nccl/blob/master/src/bootstrap.cc
    examples:
      - 'gpu07:811:902 [1] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found'

  - id: nccl.connect-failed
    broad: true
    match: '(?:socketStartConnect|[sS]ocketPollConnect|Net :).*[cC]onnect (?:to \S+ )?(?:failed|returned)|NCCL WARN (?:Call to connect|Connect to \S+) (?:failed|returned|timeout)'
    title: NCCL could not connect to another rank
    explanation: >-
      The peer's address is not reachable from here, or its process has already gone. NCCL may have
      chosen an interface such as a Docker bridge.
    fixes:
      - Check whether the other rank failed first.
      - >-
        Set `NCCL_SOCKET_IFNAME` to the interface that joins the nodes, and open the firewall
        between them: NCCL uses arbitrary ports.
      - Rerun with `NCCL_DEBUG=INFO` to see which interface each rank uses.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
    examples:
      - 'gpu07:811:902 [1] misc/socket.cc:467 NCCL WARN socketStartConnect: Connect to 172.17.0.1<41822> failed : Software caused connection abort'

  - id: nccl.version-mismatch
    match: 'Mismatched NCCL version detected'
    title: The ranks run different NCCL versions
    explanation: All ranks of a communicator must load the same NCCL release.
    fixes:
      - >-
        Use the same image or environment on every node, and check `LD_LIBRARY_PATH` and
        `LD_PRELOAD` for another `libnccl`.
      - Rerun with `NCCL_DEBUG=VERSION` to print the version in use.
    confidence: confirmed
    sources:
      - https://github.com/NVIDIA/nccl/blob/master/src/init.cc
    examples:
      - 'gpu07:811:902 [1] init.cc:720 NCCL WARN Mismatched NCCL version detected : rank 8 version 22005 rank 0 version 22105'

  - id: nccl.nvls-bind-failed
    match: 'Failed to bind NVLink SHARP \(NVLS\) Multicast memory'
    title: NCCL could not set up NVLink SHARP
    explanation: >-
      Binding multicast memory failed, which usually means a fault in Fabric Manager or the NVSwitch
      configuration.
    fixes:
      - Set `NCCL_NVLS_ENABLE=0` to run without it.
      - Read Fabric Manager's log, and restart it with the GPUs reset.
    confidence: confirmed
    sources:
      - https://github.com/NVIDIA/nccl/blob/master/src/transport/nvls.cc
    examples:
      - 'gpu07:811:902 [1] transport/nvls.cc:284 NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 1 ''invalid argument''.'

  - id: nccl.message-truncated
    match: 'NCCL WARN .*[mM]essage truncated ?: receiv|^\s*(?:NET/Socket : )?(?:peer \S+ )?[mM]essage truncated ?: receiv'
    title: Two ranks disagree about the size of a message
    explanation: >-
      One rank sent more than its peer expected. They are in different collectives, pass different
      sizes, or run different NCCL versions or settings.
    fixes:
      - Make every rank call the same collectives in the same order, with equal counts and types.
      - Use the same NCCL version and `NCCL_*` variables on all nodes.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/nccl/blob/master/src/bootstrap.cc
    examples:
      - 'gpu07:811:902 [1] bootstrap.cc:77 NCCL WARN Message truncated : received 1024 bytes instead of 256'

  - id: nccl.cuda-failure
    broad: true
    match: 'NCCL WARN Cuda failure|^\s*Cuda failure (?:\d+ )?'''
    title: A CUDA call failed inside NCCL
    explanation: >-
      The quoted text is CUDA's own error. It may be left over from an earlier kernel, or come from
      a transport that this system does not support.
    fixes:
      - >-
        Check that each rank has selected its own GPU, and that the driver supports NCCL's CUDA
        version.
      - >-
        Rule transports out one at a time: `NCCL_P2P_DISABLE=1`, `NCCL_CUMEM_HOST_ENABLE=0`,
        `NCCL_NVLS_ENABLE=0`.
      - Rerun with `NCCL_DEBUG=INFO` and read the first `NCCL WARN` line of any rank.
    confidence: possible
    sources:
      - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
    examples:
      - 'gpu07:811:902 [1] enqueue.cc:1402 NCCL WARN Cuda failure ''operation not supported'''

  - id: nccl.allocation-failed
    match: 'Failed to CUDA (?:calloc|malloc)(?: async)? (?P<bytes>\d+) bytes'
    title: NCCL could not allocate {bytes} bytes on the GPU
    explanation: >-
      NCCL allocates its buffers outside the framework's pool when a communicator is first used.
      Usually the GPU is already full by then.
    fixes:
      - 'Leave more memory free: lower the batch size or the share that the framework reserves.'
      - Check `nvidia-smi` for other processes, and for ranks that all use GPU 0.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/nccl/blob/master/src/include/alloc.h
    examples:
      - 'gpu07:811:902 [1] include/alloc.h:185 NCCL WARN Failed to CUDA calloc 10485760 bytes'

  - id: nccl.optional-plugin
    role: harmless
    match: 'NET/Plugin ?:.*(?:No plugin found|Could not find|Failed to find|Plugin load|using internal)|(?:TUNER|PROFILER)/Plugin ?:.*(?:Could not find|Failed to find|Plugin load|[uU]sing internal)|libnccl-(?:net|tuner|profiler)[\w-]*\.so: cannot open shared object|Failed to open libibverbs\.so|NCCL INFO NET/IB ?: No device found'
    title: An optional NCCL network component is absent
    explanation: >-
      NCCL looks for plugins and InfiniBand at start, and uses its built-in transports without them.
      This matters only for speed, if you expected RDMA.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/nccl/issues/259
    examples:
      - 'gpu07:811:902 [1] NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation'
      - 'gpu07:811:902 [1] misc/ibvwrap.cc:63 NCCL WARN Failed to open libibverbs.so[.1]'
