"""One module per toolchain: its line headers, its blocks and what it extracts."""

import importlib
import pkgutil
from functools import cache

from viewer.vendors.toolchain import Toolchain


@cache
def toolchains() -> tuple[Toolchain, ...]:
    """The TOOLCHAIN of every module here that has one, fallbacks last."""
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    modules = [importlib.import_module(f"{__name__}.{name}") for name in names]
    found = [module.TOOLCHAIN for module in modules if hasattr(module, "TOOLCHAIN")]
    return tuple(sorted(found, key=lambda toolchain: toolchain.is_fallback))
