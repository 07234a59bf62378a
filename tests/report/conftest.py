import pytest

from viewer.model import (
    Analysis,
    Cause,
    Confidence,
    Cut,
    Diagnosis,
    ExcerptLine,
    Input,
    Location,
    Occurrence,
    Outcome,
    Problem,
    Run,
    Severity,
    Variant,
)


@pytest.fixture(scope="session")
def problem():
    """Make a problem with every field filled in; keywords replace fields."""

    def make(fingerprint="3f9c0a1e5b7d", severity=Severity.ERROR, **fields):
        cause = "[E] Layer Mul_7: broadcast dimensions must be conformable"
        defaults = {
            "vendor": "tensorrt",
            "title": "The inputs of Mul_7 cannot be broadcast",
            "cause": Cause("convert.log", 10, cause, ("It is the earliest error.",)),
            "count": 2,
            "occurrences": (Occurrence("convert.log", 10, 50, "rank 0", 10, cause, "06:31", ()),),
            "streams": ("rank 0", "rank 1"),
            "facts": {"node": "Mul_7"},
            "diagnosis": Diagnosis(
                "tensorrt.broadcast",
                "The shapes differ.",
                ("Run `polygraphy inspect model`.",),
                Confidence.LIKELY,
                ("https://example.org/broadcast",),
            ),
            "runners_up": (Cause("convert.log", 50, "[E] Engine set up failed"),),
            "excerpt": (
                ExcerptLine(10, cause, essential=True),
                Cut(39, "39 interpreter frames"),
                ExcerptLine(50, "[E] Engine set up failed"),
            ),
        }
        return Problem(fingerprint, severity, **defaults | fields)

    return make


@pytest.fixture(scope="session")
def analysis():
    """Make the analysis of one log that holds the given problems."""

    def make(*problems, **fields):
        defaults = {"inputs": (Input("convert.log", 68),), "environment": {"TensorRT": "8.6.1.6"}}
        return Analysis(problems=problems, **defaults | fields)

    return make


@pytest.fixture(scope="session")
def filled_with():
    """Make an analysis that has `text` in every field that a log or a signature can fill."""

    def make(text):
        cause = Cause(text, 1, text, (text,))
        fields = {
            "vendor": "python",
            "title": text,
            "cause": cause,
            "count": 1,
            "occurrences": (Occurrence(text, 1, 3, text, 1, text, None, ((1, 3),)),),
            "streams": (text,),
            "facts": {text: text},
            "runners_up": (cause,),
            "variants": (Variant(text, 1, f"a {text}", 1), Variant(text, 2, f"b {text}", 1)),
            "follow_ons": (cause,),
            "location": Location(text, 1),
            "excerpt": (ExcerptLine(1, text, essential=True), Cut(1, text), ExcerptLine(3, text)),
        }
        diagnosis = Diagnosis("python.x", text, (text, f"`{text}`"), Confidence.LIKELY, (text,))
        problems = (
            Problem("a1", Severity.ERROR, **fields, diagnosis=diagnosis),
            Problem("b2", Severity.WARNING, **fields, test=text),
        )
        run = Run(Outcome.FAILED, (text,), text, 3, text, progress=text, suspects=(text,))
        return Analysis((Input(text, 3),) * 2, {text: text}, problems, (text,), run, (run,))

    return make
