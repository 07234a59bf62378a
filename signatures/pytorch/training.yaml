# Mistakes in setting up a training or inference loop.
version: 1
vendor: pytorch
signatures:
  - id: pytorch.empty-dataset
    match: 'num_samples should be a positive integer value, but got num_samples=0'
    title: The data set is empty
    explanation: >-
      The sampler found a length of 0, so the data set's path, pattern or filter matched nothing.
    fixes:
      - Print `len(dataset)` and the absolute path that it reads.
      - Check the folder layout, file extensions and split name that it expects.
    confidence: confirmed
    examples:
      - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'

  - id: pytorch.no-parameters
    match: 'optimizer got an empty parameter list'
    title: The optimizer was given no parameters
    explanation: >-
      The model registers none, all were filtered out as frozen, or the generator had already been
      used up.
    fixes:
      - Keep layers in attributes or `nn.ModuleList`, not in plain lists.
      - Print `len(list(model.parameters()))`, and check any `requires_grad` filter.
    confidence: confirmed
    examples:
      - 'ValueError: optimizer got an empty parameter list'

  - id: pytorch.optimizer-state
    match: 'loaded state dict (?:contains a parameter group that doesn''t match|has a different number of parameter groups)'
    title: The saved optimizer state is for another set of parameters
    explanation: >-
      The model, its frozen layers or the parameter groups have changed since the checkpoint was
      written.
    fixes:
      - To resume, build the model and optimizer exactly as in the saved run.
      - To fine-tune, load only the model's weights.
    confidence: confirmed
    examples:
      - 'ValueError: loaded state dict has a different number of parameter groups'

  - id: pytorch.loss-not-scalar
    match: 'grad can be implicitly created only for scalar outputs'
    title: '`backward` was called on a loss with more than one element'
    explanation: >-
      The loss was not reduced, as with `reduction="none"` or one value from each DataParallel
      replica.
    fixes:
      - Call `loss.mean().backward()`.
    confidence: confirmed
    examples:
      - 'RuntimeError: grad can be implicitly created only for scalar outputs'

  - id: pytorch.tensor-as-scalar
    match: 'Boolean value of Tensor with (?:more than one value|no values) is ambiguous|a Tensor with \d+ elements cannot be converted to Scalar|only one element tensors can be converted to Python scalars'
    title: A tensor was used where a single value is needed
    explanation: >-
      A condition, `.item()` or a conversion got a tensor that does not have exactly one element.
    fixes:
      - >-
        Reduce it with `.any()`, `.all()` or `.mean()`, or use `.tolist()` or `torch.stack`. Test
        for absence with `is None`.
      - 'If the call is a loss, create it first: `nn.CrossEntropyLoss()(output, target)`.'
    confidence: confirmed
    examples:
      - 'RuntimeError: Boolean value of Tensor with more than one value is ambiguous'

  - id: pytorch.unscale-fp16
    match: 'Attempting to unscale FP16 gradients'
    title: Mixed-precision training was given FP16 parameters
    explanation: >-
      `GradScaler` needs the trainable parameters in float32, with autocast lowering only the
      arithmetic.
    fixes:
      - Load the model in float32, or cast the trainable parameters to it.
      - Or train in bfloat16 without a scaler.
    confidence: confirmed
    examples:
      - 'ValueError: Attempting to unscale FP16 gradients.'

  - id: pytorch.index-out-of-bounds
    match: 'index (?P<index>-?\d+) is out of bounds for dimension (?P<dimension>\d+) with size (?P<size>\d+)'
    title: The index {index} is outside dimension {dimension}, of size {size}
    explanation: The tensor is smaller than the code or the index data assumes.
    fixes:
      - Print the tensor's shape and the range of the indices at the last frame in your code.
      - Look for ids that count from 1, and for an empty or shorter batch.
    confidence: confirmed
    examples:
      - 'IndexError: index 12 is out of bounds for dimension 1 with size 12'

  - id: pytorch.flash-attention-gpu
    match: 'FlashAttention only supports Ampere GPUs or newer'
    title: FlashAttention does not run on this GPU
    explanation: FlashAttention 2 needs compute capability 8.0 or higher.
    fixes:
      - Choose another implementation, such as `attn_implementation="sdpa"` in transformers.
    confidence: confirmed
    examples:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

  - id: pytorch.no-attention-kernel
    match: 'No available kernel\. +Aborting execution'
    title: No enabled attention kernel accepts these inputs
    explanation: >-
      `scaled_dot_product_attention` was limited to fused kernels, and none supports this GPU, data
      type, mask or head size.
    fixes:
      - Read the warnings just above, which give each kernel's reason.
      - >-
        Allow the math backend in `sdpa_kernel`, or use half precision on a GPU that supports the
        kernel.
    confidence: likely
    examples:
      - 'RuntimeError: No available kernel. Aborting execution.'

  - id: pytorch.loss-not-finite
    match: '(?i)\bloss is (?P<value>nan|-?inf)\W+(?:stopping|exiting|aborting)'
    title: Training stopped because the loss became {value}
    explanation: The log does not show which operation first gave a value that is not finite.
    fixes:
      - If the loss was rising, lower the learning rate or clip the gradients.
      - Try bf16 or fp32 in place of fp16, and check the batch for NaN.
      - '`torch.autograd.set_detect_anomaly(True)` names the operation whose gradient is NaN.'
    confidence: likely
    examples:
      - 'Loss is nan, stopping training'
