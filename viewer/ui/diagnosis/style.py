"""The look of the diagnosis pane's pages."""

from viewer.ui.theme.colours import Theme


def style(theme: Theme, points: float, fixed_family: str) -> str:
    """The style sheet of the pages."""
    code = f"font-family: '{fixed_family}'; font-size: {points * 0.92:.1f}pt;"
    return f"""
        p {{ margin: 0 0 4px 0; line-height: 120%; }}
        table {{ margin-top: 5px; }}
        a {{ color: {theme.link}; text-decoration: none; }}
        code {{ {code} }}
        .code {{ {code} white-space: pre-wrap; }}
        .inline {{ background-color: {theme.badge}; white-space: pre-wrap; }}
        a.copy {{ color: {theme.text}; }}
        .varies {{ background-color: {theme.warning_tint}; color: {theme.warning}; }}
        .kind {{ color: {theme.muted}; }}
        .title {{ font-size: {points * 1.25:.1f}pt; font-weight: 600; line-height: 112%; }}
        .title code {{ font-size: {points * 1.15:.1f}pt; }}
        .section {{ margin: 14px 0 4px 0; }}
        .muted {{ color: {theme.muted}; }}
        .tight {{ margin: 0 0 2px 0; }}
        .hanging {{ margin: 0 0 2px 14px; text-indent: -14px; }}
        .reason {{ color: {theme.muted}; margin: 0 0 8px 0; }}
        .name {{ color: {theme.muted}; padding: 2px 8px 2px 0; }}
        .value {{ padding: 2px 0; }}
        .marker {{ color: {theme.muted}; }}
        .item {{ padding-bottom: 4px; line-height: 120%; }}
    """
