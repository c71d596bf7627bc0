"""The pieces of a result's HTML. Every text is escaped here and nowhere else."""

from __future__ import annotations

from html import escape

#: A browser chokes on more. A result's attributes have everything.
_MAX_LINES = 1000
_MAX_LINE_LENGTH = 1000
_MARKED = "background:rgba(255,80,80,.18)"


def page(*parts: str) -> str:
    # These classes keep MathJax from reading the `$` of an operation's name.
    return f'<div class="mlir-reduce tex2jax_ignore mathjax_ignore" style="text-align:left">{"".join(parts)}</div>'


def heading(text: str) -> str:
    return f"<p><strong>{escape(text)}</strong></p>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def frame(document: str) -> str:
    """A whole page of ours, whose style stays inside."""
    return f'<iframe sandbox srcdoc="{escape(document)}" style="width:100%;height:44em;border:0"></iframe>'


def listing(text: str, error: tuple[int | None, str] | None = None) -> str:
    """With `error`, its message stands under its line, or on top if it has none."""
    at, message = error or (None, "")
    lines = text.split("\n")
    at = at if at and at <= len(lines) else 0
    start = max(0, at - _MAX_LINES // 2)
    shown = [escape(line[:_MAX_LINE_LENGTH]) for line in lines[start : start + _MAX_LINES]]
    if at:
        shown[at - 1 - start] = f'<mark style="{_MARKED};color:inherit">{shown[at - 1 - start]}</mark>'
    if message:
        shown.insert(at - start, f'<strong style="{_MARKED};white-space:pre-wrap">error: {escape(message)}</strong>')
    body = "\n".join(["…"] * (start > 0) + shown + ["…"] * (start + _MAX_LINES < len(lines)))
    return f'<pre style="white-space:pre;overflow:auto;max-height:32em">{body}</pre>'


def section(title: str, text: str | None, error: tuple[int | None, str] | None) -> str:
    """It is folded unless it holds the error."""
    if text is None:
        return f'<div style="opacity:.6">{escape(title)}</div>'
    return f"<details{' open' if error else ''}><summary>{escape(title)}</summary>{listing(text, error)}</details>"
