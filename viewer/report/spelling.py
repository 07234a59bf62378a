"""Vendors' names as their makers write them."""

from viewer.language import Message, translated

# Only names that capitalising the first letter would misspell, and plain words.
_SPELLINGS = {
    name.lower(): name
    for name in (
        *("CMake", "CUDA", "cuBLAS", "cuDNN", "cuTENSOR", "GCC", "glog", "JAX", "LLVM", "MindIE"),
        *("MindSpore", "MLIR", "MSVC", "NCCL", "NVIDIA", "ONNX", "OpenVINO", "pip", "pytest"),
        *("PyTorch", "ROCm", "TensorFlow", "TensorRT", "TVM", "vLLM", "XLA"),
        *("CuPy", "ExecuTorch", "llama.cpp", "RKNN", "QNN"),
        *("LMDeploy", "SGLang", "TorchServe", "CI"),
    )
} | {
    "coreml": "Core ML",
    "onnxruntime": "ONNX Runtime",
    "tflite": "LiteRT",
    "triton-server": "Triton Inference Server",
    "torch-compile": "torch.compile",
    "generic": "",
    # Translators: this and the next three stand in place of a vendor's name, such as PyTorch.
    "build": Message("Build"),
    "launchers": Message("Launchers"),
    "runtime": Message("Runtime"),
    "user": Message("User"),
}


def vendor_name(vendor: str) -> str:
    """The name to show, which is empty for a failure of no particular toolchain."""
    return translated(_SPELLINGS.get(vendor, vendor[:1].upper() + vendor[1:]))
