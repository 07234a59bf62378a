# DeepStream pipelines.
version: 1
vendor: tensorrt
signatures:
  - id: tensorrt.custom-library
    match: 'Could not open lib: ?(?P<library>[^\s,]+)'
    title: DeepStream could not load the custom library {library}
    explanation: >-
      The library is not built, is not at that path, or needs something that cannot be loaded.
    fixes:
      - Build it for this DeepStream and CUDA version, and check it with `ldd -r`.
      - >-
        Correct `custom-lib-path` in the nvinfer configuration. A trailing space counts as part of
        the path.
    confidence: likely
    sources:
      - https://github.com/grimoire/amirstan_plugin/issues/19
    examples:
      - 'ERROR: Could not open lib: /opt/app/libparser.so, error string: /opt/app/libparser.so: cannot open shared object file: No such file or directory'

  - id: tensorrt.custom-library-failed
    role: consequence
    match: 'NVDSINFER_CUSTOM_LIB_FAILED'
    title: DeepStream could not use the custom library
    explanation: >-
      The library in `custom-lib-path` could not be loaded, or lacks a function that the
      configuration names.
    fixes:
      - Build it for this DeepStream and CUDA version, and check it with `ldd -r`.
      - >-
        Correct `custom-lib-path` in the nvinfer configuration. A trailing space counts as part of
        the path.
    confidence: likely
    sources:
      - https://github.com/grimoire/amirstan_plugin/issues/19
    examples:
      - 'ERROR: Config file path: pgie.txt, NvDsInfer Error: NVDSINFER_CUSTOM_LIB_FAILED'

  - id: tensorrt.tao-model-missing
    match: 'Failed to open TLT encoded model file (?P<path>\S+)'
    title: The TAO model {path} could not be opened
    explanation: >-
      There was no usable engine, so DeepStream tried to build one from the `.etlt` model, and could
      not read that file.
    fixes:
      - Download the model, which the sample repositories do not include.
      - Correct `tlt-encoded-model`. A relative path starts from the configuration file's folder.
    confidence: likely
    sources:
      - https://github.com/NVIDIA-AI-IOT/deepstream_tao_apps/issues/16
    examples:
      - 'parseModel: Failed to open TLT encoded model file /opt/app/models/people.etlt'

  - id: tensorrt.broker-adaptor
    match: 'Could not initialize supporting library|unable to open shared library'
    also:
      - '(?i)nvmsgbroker'
    title: The message broker's protocol adaptor could not be loaded
    explanation: >-
      nvmsgbroker opens the library for Kafka, AMQP, MQTT or Azure at start. It or one of its
      dependencies is missing.
    fixes:
      - Correct `msg-broker-proto-lib` in the sink's configuration.
      - Run `ldd` on that library and install what is missing, such as librdkafka.
    confidence: likely
    sources:
      - https://github.com/NVIDIA-AI-IOT/deepstream-occupancy-analytics/issues/24
    examples:
      - |
        ERROR from broker_sink: Could not initialize supporting library.
        Debug info: gstnvmsgbroker.c(402): legacy_gst_nvmsgbroker_start (): /GstPipeline:pipeline/GstNvMsgBroker:broker_sink:

  - id: tensorrt.engine-not-cached
    role: harmless
    match: 'Deserialize engine failed because file path: .* open error|deserialize backend context from engine from file .*try rebuild|deserialize engine from file :.* failed'
    title: DeepStream found no usable cached engine
    explanation: >-
      It could not load the file in `model-engine-file`, and goes on to build an engine from the
      model. That is normal on a first run, and matters only if there is no model to build from.
    fixes:
      - Point `model-engine-file` at the engine that DeepStream saves, to skip the build next time.
    confidence: likely
    sources:
      - https://github.com/marcoslucianops/DeepStream-Yolo/issues/277
    examples:
      - 'ERROR: Deserialize engine failed because file path: /opt/app/people.engine open error'

  - id: tensorrt.no-model-file
    match: 'failed to build network since there is no model file matched'
    title: DeepStream has neither a usable engine nor a model to build one from
    explanation: >-
      The file in `model-engine-file` could not be loaded, and the configuration names no model.
    fixes:
      - >-
        Correct `model-engine-file`, and check that the engine was built with this TensorRT release
        and GPU.
      - Or add `onnx-file`, so that DeepStream can build the engine.
    confidence: likely
    examples:
      - 'ERROR: ../nvdsinfer/nvdsinfer_model_builder.cpp:870 failed to build network since there is no model file matched.'

  - id: tensorrt.gstreamer-plugin-skipped
    severity: warning
    match: 'Failed to load plugin ''(?P<plugin>[^'']+)'': (?P<library>[^\s:]+): cannot open shared object file'
    title: GStreamer left out a plugin that needs {library}
    explanation: >-
      GStreamer scans every installed plugin as it starts. This matters only if the pipeline uses an
      element of {plugin}.
    fixes:
      - If it does, install {library}, and delete `~/.cache/gstreamer-1.0` so that it scans again.
    confidence: likely
    examples:
      - '(gst-plugin-scanner:31): GStreamer-WARNING **: 10:00:00.100: Failed to load plugin ''/opt/libgstudp.so'': librivermax.so.0: cannot open shared object file: No such file or directory'
