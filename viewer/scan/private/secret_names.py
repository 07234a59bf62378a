"""What a name says of its value: `db_password`, `X-Api-Key` and `hfToken` against `eos_token`."""

import re
from enum import IntEnum
from functools import lru_cache

from viewer.scan.private.rule import word_set

# Every name of a secret holds one of these.
STEMS = (
    r"pass|pwd|psw|secret|token|key|cred|auth|bearer|cookie|sig|session|licen[sc]e|salt"
    r"|(?:\b|_)(?:pw|pat|pin|ak|sk|aksk|psk|jwt|otp|sas)(?:\b|_)"
    r"|密码|密碼|口令|密钥|秘钥|密鑰|金鑰|私钥|令牌|凭证|凭据|授权码|パスワード|비밀번호"
)
# The same without the names that fill a model's log: tokens, tokenizer and token_ids.
HINT = STEMS.replace("|token|", r"|token(?:[^is_]|_[^i]|_i[^d]|$)|(?:api|access|auth).?tokens|")


class Secrecy(IntEnum):
    """Which values a name marks as secret. Each level includes those before it."""

    NONE = 0
    RANDOM = 1  # `key`: a long random one
    UNLIKE_CODE = 2  # `pass`: one with letters and digits that is no identifier
    MIXED = 3  # `token`: one with letters and digits
    KEY = 4  # `api_key`: any that is not very short
    PASSWORD = 5  # any


_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PASSWORD = re.compile(
    r"(?:pass(?:w(?:or)?d|phrase|code)|pwd|pswd?)s?$|^(?:require|ssh|store|key|db|user)pass$"
    r"|^masterauth$"
)
_KEY = re.compile(
    r"(?:secret|credential|(?:api|app|access|secret|private|auth)(?:key|token))s?$|^(?:creds?|psk)$"
)
# Alone, these also mean a compiler's pass and a pinned version.
_SHORT_FOR_PASSWORD = {"pw": Secrecy.MIXED, "pass": Secrecy.UNLIKE_CODE, "pin": Secrecy.NONE}
_ASIAN_PASSWORDS = word_set("密码 密碼 口令 パスワード 비밀번호")
_SECRET_ALONE = word_set("ak sk aksk jwt otp sas auth authorization bearer cookie cookies")
_RANDOM_ALONE = word_set(
    "sig signature session sessionid jsessionid license licence salt authentication"
)

# These may follow the word that matters and change nothing: AWS_ACCESS_KEY_ID, token_value.
_NEUTRAL = word_set(
    "value val str string text plain plaintext raw b base hex data id prod dev test v"
)
# After these the value is about a secret, and is none: password_file, token_count.
_ABOUT = word_set(
    "file files filename path dir name names url uri endpoint type types len length size count num"
    " ids idx index limit budget usage env var field prefix format mode method policy provider"
    " helper store ttl expiry expires expiration timeout enabled required stdin prompt error dim"
    " cache states padding mask embedding embeddings per sock version algorithm fingerprint sha"
    " digest checksum rate time manager backend class ref arn user username host port latest"
)
_OF_PASSWORDS = word_set(
    "db database mysql pg postgres redis mongo rabbit rabbitmq smtp mail email ftp sftp ssh proxy"
    " admin root user login auth ldap registry docker vnc sudo key store keystore cert wifi http"
    " basic account default nexus repo pypi minio elastic mqtt sql git svn jupyter"
)
_OF_KEYS = word_set(
    "api access secret private priv account app application auth client consumer license licence"
    " master encryption encrypt signing subscription service session shared storage deploy admin"
    " refresh bearer oauth security bot personal user sas ci job registry webhook hub hf"
    " huggingface wandb openai anthropic azure aws gcp google github gh gitlab git npm pypi slack"
    " comet neptune mlflow tracking kaggle ngc vault jupyter swanlab dashscope modelscope obs oss"
)
_OF_NO_SECRETS = word_set(
    # A tokenizer's and a parser's tokens
    "eos bos pad unk sep cls mask eot eod eol eof special stop start end begin image video audio"
    " vision img max min num n total new next first last per prompt completion input output"
    " generated decoded decoder padding added unexpected batched placeholder think blank"
    # The keys of tables, and public ones
    " cache cached sort primary foreign partition group hash dict state missing public pub host"
    " lookup row column metric label text object config graph kernel compile autotune tuning"
    " idempotency duplicate gpg rendezvous tiling"
    # The signatures of code
    " function method type op call model serving"
)


@lru_cache(maxsize=4096)
def secrecy_of(name: str) -> Secrecy:
    """The level of a name in any spelling, which may be of several words."""
    if not name.isascii():
        return Secrecy.PASSWORD if name in _ASIAN_PASSWORDS else Secrecy.KEY
    if name in ("PWD", "OLDPWD"):
        return Secrecy.MIXED  # a folder, except in a connection string
    words = [word.lower() for word in _WORDS.findall(name)]
    for at in reversed(range(len(words))):
        if level := _secrecy_of_word(words[at], words[at - 1] if at else "", name.isupper()):
            after = words[at + 1 :]
            if not _ABOUT.isdisjoint(after) or (after == ["id"] and words[at] == "token"):
                return Secrecy.NONE
            return level if _NEUTRAL.issuperset(after) else Secrecy.RANDOM
    return Secrecy.NONE


def _secrecy_of_word(word: str, before: str, is_variable: bool) -> Secrecy:
    if _PASSWORD.search(word):
        return Secrecy.PASSWORD
    if _KEY.search(word):
        return Secrecy.KEY
    if word in _SHORT_FOR_PASSWORD:
        return Secrecy.PASSWORD if before in _OF_PASSWORDS else _SHORT_FOR_PASSWORD[word]
    if word == "pat":  # a personal access token, or a pattern
        return Secrecy.KEY if before in _OF_KEYS else Secrecy.RANDOM
    if before in _OF_NO_SECRETS or word in ("pubkey", "publickey"):
        return Secrecy.NONE
    if word.removesuffix("s").endswith(("token", "key")):
        if word == "tokens":
            return Secrecy.RANDOM
        if before in _OF_KEYS or (is_variable and word == "token"):
            return Secrecy.KEY
        return Secrecy.MIXED if "token" in word or (is_variable and before) else Secrecy.RANDOM
    if word in _SECRET_ALONE:
        return Secrecy.MIXED
    return Secrecy.RANDOM if word in _RANDOM_ALONE else Secrecy.NONE
