"""Command lines that carry a credential where no name marks it, in a shell or in an argv list."""

from collections.abc import Iterator

from viewer.scan.private.rule import PrivateKind, PrivateRule, PrivateSpan, regex
from viewer.scan.private.values import is_stand_in, is_word, value_at, value_end

# Between two arguments, up to the quote that opens the second.
_THEN = r"(?:\\?[\"'], ?|[ \t]{1,8})"
_WORD = r"\\?[\"']?"
_ARGUMENT = rf"{_WORD}[^\s\"',]{{1,200}}+{_THEN}"
_OPTION_VALUE = rf"(?:=|{_THEN}{_WORD}http)[^\s\"']{{1,200}}+"
_OPTIONS = rf"(?:{_WORD}--[\w-]{{1,30}}+(?:{_OPTION_VALUE})?{_THEN}){{0,4}}"
_COMMAND_END = r" (?:\|\|?|&&)\s|; "


def _option(names: str) -> str:
    """An option whose value is the next argument, or follows an equals sign."""
    return rf"(?<=[\s\"'])(?:{names})(?:=|{_THEN})"


def _glued(name: str) -> str:
    """An option whose value follows with nothing between."""
    return rf"(?<=[\s\"']){name}(?![\"'][,\]])"


def _command(program: str, before_secret: str) -> PrivateRule:
    """The rule for programs whose secrets follow `before_secret`, anywhere in their command."""

    def find(text: str, start: int, end: int) -> Iterator[PrivateSpan]:
        name = regex(rf"(?<![\w-])(?:{program})(?:\.exe)?(?=[\s\"'])")
        while found := name.search(text, start, end):
            stop = regex(_COMMAND_END).search(text, found.end(), end)
            position, start = found.start(), stop.end() if stop else end
            while mark := regex(before_secret).search(text, position, start):
                position = mark.end()
                value = value_at(text, position)
                if value is None or value.text.startswith("-") or is_stand_in(value):
                    continue
                position = value_end(text, value)
                if mark.lastgroup != "positional" or not is_word(value.text):
                    yield from _credentials(text, value.start, position, mark.lastgroup == "pair")

    return PrivateRule(rf"\b(?:{program})\b", find)


def _credentials(text: str, start: int, end: int, is_pair: bool) -> Iterator[PrivateSpan]:
    """A secret, or the two halves of `user:password`."""
    if not is_pair:
        yield PrivateSpan(start, end, PrivateKind.SECRET)
    elif colon := regex("[:%,]").search(text, start, end):
        has_password = colon.end() < end
        # A key may take the place of the user, with no password.
        yield PrivateSpan(
            start, colon.start(), PrivateKind.USER if has_password else PrivateKind.SECRET
        )
        if (password := value_at(text, colon.end())) and not is_stand_in(password):
            yield PrivateSpan(colon.end(), end, PrivateKind.SECRET)


RULES = (
    _command(
        "curl", rf"(?P<pair>{_option('-[a-zA-Z]{0,4}[uU]|--user|--proxy-user')}|{_glued('-u')})"
    ),
    _command("smbclient|lftp", rf"(?P<pair>{_option('-a|-U|-u')})"),
    _command("https?(?: [A-Z]{3,6})? -a", rf"(?P<pair>{_option('-a')})"),
    _command(
        "skopeo|buildah|podman|etcdctl", rf"(?P<pair>{_option('--user|--(?:src-|dest-)?creds')})"
    ),
    _command("mysql(?:dump|admin|import|sh)?|mariadb|7z[ar]?|unrar|rar", _glued("-p")),
    # A later -p is the port of ssh.
    _command("sshpass", rf"sshpass{_THEN}(?:-v )?{_WORD}-p(?:{_THEN})?"),
    _command(
        "login|twine|mongo(?:sh|dump|restore|import|export)?|cqlsh|beeline|jfrog|conan",
        _option("-p"),
    ),
    _command("ssh-keygen", _option("-N|-P")),
    _command("redis-cli|valkey-cli", _option("-a")),
    _command("unzip|zip|ipmitool|sqlcmd|bcp|mosquitto_[ps]ub", _option("-P")),
    _command("ldap(?:search|add|modify|whoami)", _option("-w")),
    _command("openssl", rf"{_option('-k|-K')}|\bpass:"),
    _command("obsutil|ossutil(?:64)?", _option("-i|-k|-t")),
    _command("coscmd", _option("-a|-s|-t")),
    _command("anaconda|codecov|swanlab|nuget", _option("-t|-k")),
    _command(
        "wandb|swanlab|vault|huggingface-cli|hf|modelscope",
        rf"(?P<positional>\blogin{_THEN}{_OPTIONS})",
    ),
    _command("mc", rf"(?:alias{_THEN}{_WORD}set|host add){_THEN}(?:{_ARGUMENT}){{2}}"),
    _command("mc", rf"(?:alias{_THEN}{_WORD}set|host add){_THEN}(?:{_ARGUMENT}){{3}}"),
    _command("htpasswd", r"-\w{0,3}b\w{0,3} (?:\S{1,200} ){1,3}(?=\S{1,200}$)"),
    _command("net use", r"/user:\S{1,100} "),
)
