# Checkpoints and DataLoader workers.
version: 1
vendor: pytorch
signatures:
  - id: pytorch.state-dict-failed
    role: consequence
    match: 'Error\(s\) in loading state_dict for'
    title: The checkpoint does not fit the model
    explanation: >-
      Its parameter names or shapes differ from the model's. The lines that follow list them.
    fixes:
      - Build the model with the configuration and code version that saved the checkpoint.
      - Compare the checkpoint's keys with `model.state_dict().keys()`.
    confidence: likely
    examples:
      - 'RuntimeError: Error(s) in loading state_dict for UNet:'

  - id: pytorch.state-dict-shape
    severity: warning
    match: 'size mismatch for (?P<parameter>\S+): copying a param with shape torch\.Size\((?P<checkpoint_shape>\[[^\]]*\])\) from checkpoint, the shape in current model is torch\.Size\((?P<model_shape>\[[^\]]*\])\)'
    title: '{parameter} is {checkpoint_shape} in the checkpoint but {model_shape} in the model'
    explanation: >-
      The model was built with other sizes than the one that was saved, such as another number of
      classes, vocabulary or width.
    fixes:
      - Build the model with the checkpoint's configuration.
      - >-
        To fine-tune with a new head, delete those entries from the state dict and load with
        `strict=False`. That flag alone does not skip a wrong shape.
    confidence: confirmed
    examples:
      - 'size mismatch for head.weight: copying a param with shape torch.Size([80, 256]) from checkpoint, the shape in current model is torch.Size([3, 256]).'

  - id: pytorch.state-dict-shape-plain
    severity: warning
    match: 'size mismatch for \S+: copying a param'
    title: A parameter has another shape in the checkpoint than in the model
    explanation: >-
      The model was built with other sizes than the one that was saved, such as another number of
      classes, vocabulary or width.
    fixes:
      - Build the model with the checkpoint's configuration.
      - >-
        To fine-tune with a new head, delete those entries from the state dict and load with
        `strict=False`. That flag alone does not skip a wrong shape.
    confidence: confirmed
    examples:
      - 'size mismatch for head.bias: copying a param of torch.Size([3]) from checkpoint, where the shape is torch.Size([80]) in current model.'

  - id: pytorch.state-dict-keys
    match: '(?:Missing|Unexpected) key\(s\) in state_dict: "(?P<first_key>[^"]*)'
    title: The checkpoint's parameter names differ from the model's
    explanation: >-
      Names such as {first_key} are on one side only. Either they all carry a prefix, the weights
      are nested in a larger dictionary, or the architecture differs.
    fixes:
      - Strip a `module.` or `_orig_mod.` prefix, left by DataParallel or `torch.compile`.
      - If the keys are like `epoch` and `state_dict`, load the inner dictionary.
      - Otherwise use the model code that saved it. `strict=False` leaves missing weights untrained.
    confidence: confirmed
    examples:
      - 'Missing key(s) in state_dict: "stem.weight", "stem.bias".'

  - id: pytorch.weights-only
    match: 'Weights only load failed|WeightsUnpickler error: Unsupported (?:global|class)'
    title: '`torch.load` refused a checkpoint that holds more than weights'
    explanation: >-
      Since PyTorch 2.6, `weights_only=True` is the default, and it rejects pickled objects that are
      not on its allow list.
    fixes:
      - Allow the class that the message names with `torch.serialization.add_safe_globals`.
      - Only if you trust the file, pass `weights_only=False`, which can run code from it.
      - >-
        If it reports an `Unsupported operand`, check first that the file is a whole checkpoint and
        not a web page or Git LFS pointer.
    confidence: likely
    sources:
      - https://github.com/pytorch/pytorch/blob/main/torch/serialization.py
    examples:
      - '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options'

  - id: pytorch.checkpoint-corrupt
    match: 'PytorchStreamReader failed (?:reading|locating)|unexpected EOF, expected \d+ more bytes'
    title: The checkpoint is incomplete or not in the expected format
    explanation: >-
      Its header or archive index could not be read. Usually a download or save was cut short, or
      the file is a Git LFS pointer or another kind of file.
    fixes:
      - Compare its size or checksum with the source, and download it again.
      - If your job wrote it, check the disk's free space and that only one rank saves.
      - 'Use the loader that matches the format: `torch.jit.load` reads only TorchScript.'
    confidence: likely
    examples:
      - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'

  - id: pytorch.checkpoint-not-written
    match: 'PytorchStreamWriter failed writing file|inline_container\.cc:\d+\] \. unexpected pos \d+ vs \d+'
    title: The checkpoint could not be written
    explanation: >-
      A write failed part of the way through, most often on a full disk or quota. The file is
      unusable.
    fixes:
      - Check `df -h` and the quota for that folder, and remove old checkpoints.
      - Save from one rank only.
    confidence: likely
    examples:
      - 'RuntimeError: [enforce fail at inline_container.cc:764] . PytorchStreamWriter failed writing file data/12: file write failed'

  - id: pytorch.checkpoint-needs-gpu
    match: 'Attempting to deserialize object on (?:a )?CUDA device'
    title: The checkpoint was saved on a GPU that is not available here
    explanation: '`torch.load` puts each tensor back on the device that it was saved from.'
    fixes:
      - Pass `map_location="cpu"`, and move the model afterwards.
      - If there should be a GPU, check `nvidia-smi` and `torch.cuda.is_available()`.
    confidence: confirmed
    sources:
      - https://github.com/pytorch/pytorch/blob/main/torch/serialization.py
    examples:
      - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'

  - id: pytorch.worker-exception
    role: consequence
    match: 'Caught \w+ in (?:DataLoader worker process|replica \d+ on device|pin memory thread)'
    examples:
      - 'ValueError: Caught ValueError in DataLoader worker process 2.'

  - id: pytorch.worker-shared-memory
    match: 'Unexpected bus error encountered in worker|DataLoader worker \(pid \d+\) is killed by signal: Bus error|unable to (?:write to|allocate shared memory\(shm\) for) file </torch_'
    title: DataLoader workers ran out of shared memory
    explanation: >-
      Workers hand batches over through `/dev/shm`, of which a container has only 64 MB by default.
    fixes:
      - >-
        Start the container with `--shm-size=8g` or `--ipc=host`. In Kubernetes, mount a
        memory-backed `emptyDir` at `/dev/shm`.
      - Or lower `num_workers` and `prefetch_factor`. `num_workers=0` needs none.
    confidence: confirmed
    examples:
      - 'RuntimeError: DataLoader worker (pid 7312) is killed by signal: Bus error.'

  - id: pytorch.loader-worker-killed
    match: 'DataLoader worker \(pid \d+\) is killed by signal: Killed'
    title: A DataLoader worker was killed, most likely for using too much memory
    explanation: >-
      SIGKILL usually comes from the out-of-memory killer. Each worker holds prefetched batches and,
      in time, its own copy of the data set's Python objects.
    fixes:
      - Confirm it in `dmesg -T` or the container's status.
      - Lower `num_workers` or `prefetch_factor`, or raise the memory limit.
      - Keep large indexes in NumPy arrays and not in Python lists.
    confidence: likely
    examples:
      - 'RuntimeError: DataLoader worker (pid 7312) is killed by signal: Killed.'

  - id: pytorch.loader-worker-crashed
    match: 'DataLoader worker \(pid \d+\) is killed by signal: (?:Segmentation fault|Aborted|Floating point|Illegal)|Unexpected segmentation fault encountered in worker'
    title: A DataLoader worker crashed in native code
    explanation: >-
      A library used by the data set, such as an image or video decoder, crashed on a sample or does
      not survive a fork.
    fixes:
      - Rerun with `num_workers=0` and `PYTHONFAULTHANDLER=1` to find the sample and the call.
      - Open files and handles inside the worker, or pass `multiprocessing_context="spawn"`.
    confidence: likely
    examples:
      - 'ERROR: Unexpected segmentation fault encountered in worker.'

  - id: pytorch.loader-worker-exited
    role: consequence
    broad: true
    match: 'DataLoader worker \(pid(?:\(s\))? [\d, ]+\) (?:exited unexpectedly|is killed by signal)'
    title: A DataLoader worker died
    explanation: >-
      The main process only noticed that the worker had gone. It may have crashed, or been killed
      for lack of memory or shared memory.
    fixes:
      - Rerun with `num_workers=0` to get the real error.
      - Check `dmesg` and `df -h /dev/shm`.
      - On Windows and macOS, start training under `if __name__ == "__main__":`.
    confidence: likely
    examples:
      - 'RuntimeError: DataLoader worker (pid(s) 7312, 7313) exited unexpectedly'

  - id: pytorch.worker-file-descriptors
    match: 'received 0 items of ancdata|Too many open files\. Communication with the workers is no longer possible'
    title: DataLoader workers ran out of file descriptors
    explanation: Every tensor that a worker shares holds a descriptor for as long as it is kept.
    fixes:
      - Raise `ulimit -n`, and clone tensors that you keep from batches.
      - Or call `torch.multiprocessing.set_sharing_strategy("file_system")`.
    confidence: likely
    examples:
      - 'RuntimeError: received 0 items of ancdata'

  - id: pytorch.not-a-checkpoint
    match: 'UnpicklingError: invalid load key, '
    also:
      - 'torch[/\\]serialization\.py|torch\.load'
    title: The file is not a PyTorch checkpoint
    explanation: >-
      Its first byte does not begin a pickle. A `v` suggests a Git LFS pointer, and `<` a web page
      saved by a failed download.
    fixes:
      - Look at the file with `head -c 200`, and download it again (`git lfs pull` for a pointer).
      - Load a `.safetensors` file with `safetensors.torch.load_file`.
    confidence: likely
    examples:
      - |
        state = torch.load(path)
        _pickle.UnpicklingError: invalid load key, 'v'.
