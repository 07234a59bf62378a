"""Reading the fields of a JSON record, and writing them as `name=value`."""

import json
import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import cache, lru_cache
from json.encoder import encode_basestring
from typing import Any

# Objects inside a record are spread into dotted names down to here. Deeper ones stay JSON.
MOST_LEVELS = 4
# A longer name is neither repeated before each inner one, nor cached.
_LONGEST_NAME = 200
_NEEDS_QUOTES = re.compile(r'[\s"\0-\x1f]|^$')
# Seconds since 1970 lie in this range from 2001 to 2286, and no finer unit's count does.
_EPOCH_SECONDS = (1e9, 1e10)


def json_object(text: str) -> dict[str, Any] | None:
    """The JSON object that a text holds and nothing else, or None."""
    try:
        try:
            value = _fast_loads()(text)
        except ValueError:
            # Python's loggers write a loss that has blown up as NaN, which is not JSON.
            value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


@cache
def _fast_loads() -> Callable[[str], Any]:
    import orjson  # most logs have no JSON, and need not wait for the import

    return orjson.loads


def flattened(record: dict[str, Any], levels: int = MOST_LEVELS) -> dict[str, Any]:
    """A record with the fields of inner objects under dotted names: `error.message`."""
    if dict not in map(type, record.values()):
        return record
    flat = {}
    for name, value in record.items():
        if isinstance(value, dict) and levels > 1 and len(name) <= _LONGEST_NAME:
            inner = flattened(value, levels - 1)
            flat.update({f"{name}.{each}": item for each, item in inner.items()})
        else:
            flat[name] = value
    return flat


def fields_text(fields: Iterable[tuple[str, Any]]) -> str:
    """Fields on one line, as logfmt writes them. One whose value is null is left out."""
    return " ".join(
        [
            f"{_name(name) if len(name) <= _LONGEST_NAME else _word(name)}"
            f"={_AS_TEXT.get(type(value), _as_json)(value)}"
            for name, value in fields
            if value is not None
        ]
    )


def iso_time(count: float) -> str:
    """The time of a count of seconds, milli-, micro- or nanoseconds since 1970, or nothing."""
    for per_second in (1, 1e3, 1e6, 1e9):
        if _EPOCH_SECONDS[0] * per_second <= count < _EPOCH_SECONDS[1] * per_second:
            time = datetime.fromtimestamp(count / per_second, UTC)
            return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return ""


def _word(text: str) -> str:
    needs_quotes = not text.isalnum() and _NEEDS_QUOTES.search(text)
    return encode_basestring(text) if needs_quotes else text


def _as_json(value: Any) -> str:
    try:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    except RecursionError:
        return "…"


_name = lru_cache(maxsize=1024)(_word)
_AS_TEXT: dict[type, Callable[[Any], str]] = {str: _word, int: repr, float: repr}
