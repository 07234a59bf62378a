from viewer.report.formats import Format
from viewer.report.redaction.choices import HiddenValue
from viewer.scan.private.rule import PrivateKind
from viewer.ui.export.corrections import texts_to_hide, with_edits
from viewer.ui.export.text import Export


def export(text, *values):
    hidden = (
        HiddenValue(PrivateKind.HIDDEN, f"<hidden-{n}>", it, 1) for n, it in enumerate(values, 1)
    )
    return Export(text, Format.TEXT, hidden=tuple(hidden))


def test_a_selection_of_excerpt_lines_gives_the_logs_own_pieces():
    selection = "   9 | the plan is [...] to buy Acme\n> 10 | for 3\n11"
    assert texts_to_hide(selection, (), None) == {"the plan is", "to buy Acme", "for 3"}
    assert texts_to_hide("4471", (), None) == {"4471"}
    assert texts_to_hide('"\\u591c\\u83ba"', (), Format.JSON) == {"夜莺"}


def test_placeholders_in_an_edited_line_follow_their_new_numbers():
    before = export("owl <hidden-1>\nend", "lark")
    after = export("<hidden-1> <hidden-2>\nend", "owl", "lark")
    edited = with_edits("my owl <hidden-1>\nend", before, after, frozenset({"owl", "lark"}))
    assert edited == "my <hidden-1> <hidden-2>\nend"


def test_deleted_lines_stay_deleted_and_text_is_hidden_where_prose_was_wrapped_anew():
    before = export("gone\ntop\nan owl\nend")
    after = export("gone\ntop\nan\n<hidden-1>\nend", "owl")
    edited = with_edits("top\nan owl\nend", before, after, frozenset({"owl"}))
    assert edited == "top\nan <hidden-1>\nend"
