"""Names that identify nobody: everyday words of a log, software, and public sites."""

from viewer.scan.private.rule import regex, word_set

_EVERYDAY = word_set(
    "__token__ account admin administrator agent ai all and anonymous any api app archive"
    " artifact artifactory assistant audio auth auto backup base batch bench benchmark bin bucket"
    " build builder cache cdn checkpoint ci ckpt client cloud cluster code common compute conf"
    " config container content core cpu current data database dataset datum db debug default demo"
    " deploy dev developer device disk doc download driver engine env error eval example exp"
    " experiment export false file for from gateway gitlab-ci-token global gpu group guest harbor"
    " head home host hostname hpc hub image info input install installer job lab latest lib"
    " library line llm local localhost log login machine mail main manager master media memory"
    " mirror mnt model module mount name net network new nexus nobody node none normal not"
    " notebook npu null oauth operator opt option out output package pid pile pkg port pretrained"
    " prod production profile proj project proxy public pypi rank registry remote repo request"
    " research result root run runner runtime sandbox scratch script self server service setting"
    " share shared site slurm software source space src ssd stack staff storage store str student"
    " studio sys system task team temp test text the this thread tid time tmp token tokenizer tool"
    " train trainer training true tutorial unknown user username usr var venv video virtualenv"
    " volume warning web weight wiki with work worker workspace www x-access-token"
)
_SOFTWARE = word_set(
    "accelerate airflow anaconda android apache ascend azure bazel buildkite caffe cann cargo"
    " celery centos circleci clang cmake coco colab comfyui conda cuda cupy dask debian deepspeed"
    " diffusers django docker easybuild flask flax flink gcc git github gitlab glow gradio gradle"
    " hadoop hailo hf hf_cache hf_home hive horovod huggingface hydra imagenet java jax jenkins"
    " jetson jupyter kafka kaggle keras kubeflow lightning linux linuxbrew llama llvm lmdeploy"
    " mamba megatron micromamba mindie mindspeed mindspore miniconda miniforge minio mlflow"
    " modelarts mongo mpi mxnet mysql nccl nemo nextflow nginx ninja numba numpy nvidia ollama"
    " onnx onnxruntime opencv openvino optuna paddle pandas peft pip postgres pyenv python pytorch"
    " qwen ray redis rocm sagemaker scipy sglang singularity sklearn spack spark taichi tensorflow"
    " tensorrt torch transformers travis triton trl trt tvm ubuntu unsloth verl vllm vscode wandb"
    " xformers xla yarn"
)
# Given names that a log also uses for a model, an optimiser or a word.
_ALSO_WORDS = word_set(
    "ada adam albert art bart bert bill chip claude dino ernie frank gan grant hope jack kaiming"
    " kimi lin long lora mae marian mark max may min moe nan page pat ping rob roberta sam sophia"
    " sun will xavier young"
)
_PUBLIC_DOMAINS = word_set(
    "aliyun amazon amd anaconda anthropic apple arm atlassian azure baidu cloudflare comet"
    " databricks deepseek dingtalk docker fb fbaipublicfiles feishu gitee github githubusercontent"
    " gitlab google googleapis gstatic hf hiascend huawei huaweicloud huggingface intel kaggle"
    " llvm meta microsoft mindspore modelscope neptune nvidia openai oracle paddlepaddle qualcomm"
    " redhat schedmd slack sourceforge stackexchange stackoverflow tencent ubuntu visualstudio"
    " vllm wandb xilinx"
)
# Whoever owns it, a site that starts or ends so is meant for anyone.
_PUBLIC_SITE = (
    r"^(?:www\d?|docs?|download|downloads|developer|forums?|discuss|support|help|blog|mirrors?|cdn"
    r"|archive|files|raw|conda|bugs|wiki|en)\.|\.(?:org|io|dev|rs|sh|ms|gle|ly)$"
    r"|^(?:api\.)?[\w-]+\.(?:com|net|co|ai|cn|me|cc)$|^pypi\..*\.edu\.cn$"
    r"|^(?:s3|sts|obs|oss|dashscope)[\w.-]*\.(?:amazonaws|myhuaweicloud|aliyuncs)\.com$"
)
# Apart, because `re` is quick to find a pattern that starts with a literal.
_PACKAGES = (
    r"-packages[/\\]{1,2}(\w+)",
    r"import (\w+)",
    r"from (\w++)[\w.]*+ import ",
    r"pip install (\w++)(?!-)",
    r"No module named '(\w+)",
)


def is_common(name: str) -> bool:
    """Whether hiding `name` wherever it stands would hide ordinary words."""
    word = name.lower()
    if len(word) < 3 and word.isascii():
        return True
    forms = {word, word.removesuffix("s")}
    if regex(r"(?:rank|cuda|gpu|npu|cpu|python|\w+conda|oauth|worker|data|home)\d{1,2}$").match(
        word
    ):
        forms.add(word.rstrip("0123456789"))
    return word.isdigit() or not (_EVERYDAY.isdisjoint(forms) and _SOFTWARE.isdisjoint(forms))


def is_also_a_word(name: str) -> bool:
    """Whether a person's name is as likely to mean something else, as "adam" is."""
    return name.lower() in _ALSO_WORDS


def is_public_site(host: str) -> bool:
    """Whether anyone may visit it, so that its name is no secret and may explain a failure."""
    labels = host.lower().split(".")
    if len(labels) < 2 or not {"internal", "corp", "intra", "openai"}.isdisjoint(labels[1:-2]):
        return False
    return labels[-2] in _PUBLIC_DOMAINS or regex(_PUBLIC_SITE).search(host.lower()) is not None


def packages_in(text: str) -> set[str]:
    """The names that a text shows to be Python packages."""
    return {name for pattern in _PACKAGES for name in regex(pattern).findall(text)}
