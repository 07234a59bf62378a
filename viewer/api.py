"""The public Python API. With `viewer.model`, these are the names that releases keep."""

from viewer.engine.investigation import analyze
from viewer.report.formats import Format
from viewer.report.summary import render

__all__ = ["Format", "analyze", "render"]
