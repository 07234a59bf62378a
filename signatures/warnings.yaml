# What warnings are about, which decides their order. The first topic that fits a warning counts.
#
#   name      completes "and 3 more about ..."
#   priority  higher is listed first; a warning without a topic has 0
#   reason    shown with the warning
#   match     RE2 patterns, of which one must be in the message. Case is ignored
#   unless    a pattern that must not be in it
#   examples  messages that must get this topic
version: 1
topics:
  - name: NaN or overflow
    priority: 2
    reason: It speaks of NaN or overflow, which can change results.
    match:
      - '\bnans?\b|\bnon-?finite\b|\bnot finite\b|\b(?:is|are|contains?|found|detected) inf\b'
      - '\b(?:over|under)flow(?:s|ed)?\b|\bsubnormal\b'
      - '\b(?:invalid value|divide by zero) encountered|\bmean of empty slice'
    unless: '(?i)stack ?overflow|(?:queue|buffer) overflow|-Wformat|-Wstringop|\bis deprecated'
    examples:
      - 'stats.py:12: RuntimeWarning: invalid value encountered in divide'
      - 'Gradient overflow. Skipping step, reducing loss scale to 1024'
      - 'NaN or Inf found in input tensor.'

  - name: weights not loaded
    priority: 2
    reason: It speaks of weights that were not loaded, which can change results.
    match:
      - '\b(?:weights?|param(?:eter)?s?|checkpoints?|ckpt|variables?)\b.*\bnot (?:been |be )?(?:loaded|restored|initiali[sz]ed from)'
      - '\bweights of the model checkpoint .*were not used|\b(?:newly|randomly) initiali[sz]ed'
      - '\b(?:missing|unexpected)[ _]keys?\b.*(?:state.?dict|checkpoint|weight|\.bias)'
      - '(?:state.?dict|checkpoint).*\b(?:missing|unexpected)[ _]keys?\b'
      - '\b(?:parameters?|weights?)\b.*\b(?:not (?:exist|match|found)|mismatch).*\b(?:model|checkpoint)'
      - '\b(?:checkpoint|ckpt|pretrained).*\b(?:not found|not exist)|\bno (?:checkpoint|pretrained \w+) (?:was )?found'
      - '\b(?:training|starting) from scratch|\bskip(?:ping)? loading (?:of )?(?:param|weight)'
      - '\b(?:failed to|could not|cannot|unable to) load (?:the )?(?:pretrained|weights|checkpoint)'
    examples:
      - 'Some weights of Net were not initialized from the model checkpoint at base'
      - 'missing keys in source state_dict: head.weight, head.bias'
      - '12 parameters in the net are not loaded.'
      - 'No checkpoint found in out/, training from scratch'

  - name: a fall-back to the CPU
    priority: 2
    reason: It says that work meant for an accelerator may run on the CPU.
    match:
      - '\b(?:fall(?:s|ing|en)?|fell)[ -]?back\b.{0,40}\bcpu|\bcpu fall-?back'
      - '\b(?:us(?:e|ing)|run(?:s|ning)? on|defaulting to|switching to) (?:the )?cpu(?: instead| only|[.!,]|$)'
      - '\b(?:cuda|gpu|npu)s? (?:is |are |was )?(?:not available|unavailable|not found|will not be used)'
      - '\bno (?:available |usable )?(?:cuda|gpu|npu)s?(?:/tpu)?(?: devices?)? (?:is |was |were )?(?:found|available|detected)'
      - '\b(?:gpu|npu) available but not used|\bskipping registering gpu|\bcuda driver not found'
      - '\bfailed to create \w+ExecutionProvider|\bfailed call to cuInit'
    examples:
      - "The operator 'aten::roll' is not supported on this backend and will fall back to run on the CPU."
      - 'CUDA is not available, using the CPU instead'
      - 'GPU available but not used.'

  - name: results
    priority: 2
    reason: It says that results may differ from what was meant.
    match:
      - '\b(?:incorrect|wrong|inaccurate|unexpected|invalid|different|unreliable) (?:results?|outputs?|generations|gradients)'
      - '\bresults? (?:is|are|may be|might be|will be) (?:incorrect|wrong|inaccurate|unreliable|untrustworthy)'
      - '\b(?:loss of|lose|reduced?|lower|degraded?|suboptimal|affects?) (?:the )?(?:accuracy|precision)'
      - '\b(?:accuracy|precision) (?:loss|drop|degradation|issues?|lowered)|\btruncated to dtype|\bwere clamped'
      - '\bgradients will be none|\b(?:did not|failed to) converge|\btrace (?:might not generalize|to be incorrect)'
      - '`lr_scheduler\.step\(\)` before'
      - '\[-W(?:(?:maybe-|sometimes-)?uninitialized|return-type|array-bounds=?|div-by-zero)\]'
    examples:
      - 'The target size differs from the input size. This will likely lead to incorrect results.'
      - 'None of the inputs have requires_grad=True. Gradients will be None'
      - "a.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]"

  - name: speed
    priority: 1
    reason: It speaks of a slower way of working.
    match:
      - '\bslow(?:er|ly|ness|down|s)?\b|\bbottleneck|\blatency spike|PerformanceWarning|suggested max number of worker'
      - '\b(?:poor|bad|lower|reduced?|degraded?|sub-?optimal|affects?|impacts?|hurts?|impairs?) (?:the )?(?:performance|throughput|speed)'
      - '\bperformance (?:issues?|degradation|drop|loss|penalty|implications|regression|(?:may|might|will|could) )'
      - '\bfast path is not available|\bnot compiled with flash attention|\b(?:recompile|cache_size)_limit'
      - '\b(?:fall(?:s|ing)?|fell)[ -]?back to (?:the |a )?(?:eager|fp32|float32|python|native|naive|unfused|pytorch|torch)'
    examples:
      - 'Only slow 8-bit matmul is supported for this GPU'
      - 'Using the default stream may lead to performance issues.'
      - 'layer 3 falls back to fp32'

  - name: deprecations
    priority: -1
    reason: It speaks of something that is out of date or will change.
    match:
      - 'deprecat|FutureWarning|\bobsolete|\bno longer (?:recommended|maintained)|\bphasing out'
      - '\b(?:will|may) be (?:removed|dropped|renamed)\b.*\b(?:version|release|future|v?\d+\.\d)|\[removal\]'
      - '\bin (?:a|the) (?:near )?future\b|\bfuture (?:\w+ )?(?:version|release)'
      - '弃用|废弃'
    examples:
      - 'old.py:3: FutureWarning: The default of `strict` will change.'
      - "a.cc:5:9: warning: 'int f()' is deprecated [-Wdeprecated-declarations]"
      - 'The option `size` will be removed in version 3.0.'
