"""Names that identify nobody: everyday words of a log, software, and public sites."""

import re

from viewer.scan.private.rule import regex


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_EVERYDAY = _set(
    "account admin administrator agent ai all and anonymous any api app archive assistant auto"
    " backup base batch bench benchmark bin build builder cache checkpoint ci ckpt client cloud"
    " cluster code common compute config container content core cpu current data database dataset"
    " debug default demo deploy dev developer device disk doc download engine env error eval"
    " example exp experiment false file for from global gpu group guest head home host hostname"
    " image info input install job lab lib line llm local localhost log login machine main manager"
    " master max memory min mnt model name net network new nobody node none normal not npu null"
    " oauth operator opt out output package pid port pretrained prod production proj project"
    " public rank remote repo research result root run runner scratch script self server service"
    " share shared slurm software source src ssd staff storage str student sys system task team"
    " temp test the this thread tid time tmp token tool train trainer training true unknown user"
    " username usr var venv warning weight with work worker workspace www x-access-token"
    " gitlab-ci-token __token__"
    # Given names that a log uses as words
    " art bill chip frank grant hope jack long mark may page pat ping rob sun will young"
)
_SOFTWARE = _set(
    "airflow anaconda android apache ascend azure bazel buildkite caffe cann cargo centos"
    " circleci clang cmake coco colab conda cuda dask debian deepspeed docker flax gcc git github"
    " gitlab glow gradio gradle hadoop hailo hf hf_cache hf_home hive horovod huggingface imagenet"
    " java jax jenkins jetson jupyter kaggle keras lightning linux linuxbrew llama llvm mamba"
    " megatron mindie mindspore miniconda miniforge mlflow mongo mpi mxnet mysql nccl nemo nginx"
    " ninja numpy nvidia ollama onnx openvino paddle pip postgres pytorch python qwen ray redis"
    " rocm sagemaker sglang singularity spack spark taichi tensorflow tensorrt torch travis triton"
    " tvm ubuntu verl vllm vscode wandb xla yarn"
)
_PUBLIC_DOMAINS = _set(
    "aliyun amd anaconda anthropic apple arm atlassian azure baidu cloudflare databricks deepseek"
    " docker fb fbaipublicfiles gitee github githubusercontent gitlab google googleapis gstatic"
    " hf hiascend huawei huaweicloud huggingface intel kaggle llvm meta microsoft mindspore"
    " modelscope nvidia openai oracle paddlepaddle qualcomm redhat schedmd slack sourceforge"
    " stackexchange stackoverflow tencent ubuntu visualstudio wandb comet neptune vllm xilinx"
    " feishu dingtalk"
)
# Whoever owns it, a site that starts or ends so is meant for anyone.
_PUBLIC_SITE = (
    r"^(?:www\d?|docs?|download|downloads|developer|forums?|discuss|support|help|blog|mirrors?|cdn"
    r"|archive|files|raw|conda|bugs|wiki|en)\.|\.(?:org|io|dev|rs|sh|ms|gle|ly)$"
    r"|^(?:api\.)?[\w-]+\.(?:com|net|co|ai|cn|me|cc)$|^pypi\..*\.edu\.cn$"
    r"|^(?:s3|sts|obs|oss|dashscope)[\w.-]*\.(?:amazonaws|myhuaweicloud|aliyuncs)\.com$"
)
_PACKAGE = re.compile(r"-packages[/\\]{1,2}(\w+)")
_IMPORT = re.compile(r"import (\w+)")


def is_common(name: str) -> bool:
    """Whether hiding `name` wherever it stands would hide ordinary words."""
    word = name.lower()
    if len(word) < 3 and word.isascii():
        return True
    forms = {word, word.removesuffix("s")}
    if regex(r"(?:rank|cuda|gpu|npu|cpu|python|\w+conda|oauth|worker|data)\d{1,2}$").match(word):
        forms.add(word.rstrip("0123456789"))
    return word.isdigit() or not (_EVERYDAY.isdisjoint(forms) and _SOFTWARE.isdisjoint(forms))


def is_public_site(host: str) -> bool:
    """Whether anyone may visit it, so that its name is no secret and may explain a failure."""
    labels = host.lower().split(".")
    if len(labels) < 2 or not {"internal", "corp", "intra", "openai"}.isdisjoint(labels[1:-2]):
        return False
    return labels[-2] in _PUBLIC_DOMAINS or regex(_PUBLIC_SITE).search(host.lower()) is not None


def packages_in(text: str) -> set[str]:
    """The names that a text shows to be Python packages."""
    return {*_PACKAGE.findall(text), *_IMPORT.findall(text)}
