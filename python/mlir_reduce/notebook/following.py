"""`blame`, `report` and `bisect`: what follows a reduction."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Union

from . import calls, html, inputs, program
from .results import Reduction
from .workspace import Workspace

#: A result, or the text or the path of a case.
Case = Union[Reduction, str, "os.PathLike[str]"]


@dataclass(frozen=True)
class Answer:
    """What a subcommand says. Each field of its `--json` is an attribute too."""

    text: str
    json: dict[str, Any] = field(repr=False, compare=False)

    def __getattr__(self, name: str) -> Any:
        if name not in vars(self).get("json", {}):
            raise AttributeError(name)
        return self.json[name]

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return html.page(html.listing(self.text))


def blame(case: Case, *, timeout: float | None = None, options: Sequence[str] = (), progress: bool = True) -> Answer:
    """Names the pass and the rewrite at fault, and looks for a workaround."""
    return _ask("blame", case, [*calls.limits(timeout, None), *options], progress)


def bisect(case: Case, *, timeout: float | None = None, options: Sequence[str] = (), progress: bool = True) -> Answer:
    """Finds the release that brought the bug. For a tool from pip, that downloads other releases."""
    return _ask("bisect", case, [*calls.limits(timeout, None), *options], progress)


def report(case: Case, *, timeout: float | None = None, options: Sequence[str] = (), progress: bool = True) -> Answer:
    """Drafts an issue, with a `title` and a `body`. Nothing is sent."""
    return _ask("report", case, [*calls.limits(timeout, None), *options], progress)


def _ask(subcommand: str, case: Case, flags: list[str], progress: bool) -> Answer:
    with Workspace() as workspace:
        # The file of a result has its program beside it.
        stored = case.json["output"] if isinstance(case, Reduction) else case
        path = inputs.write(case.case if isinstance(case, Reduction) and not os.path.isfile(stored) else stored, workspace.folder).path
        answer = workspace.folder / "answer.json"
        is_draft = subcommand == "report"
        ended = program.run([subcommand, path, "--json", *([] if is_draft else [answer]), *flags], progress=progress)
        if not (ended.code == 0 if is_draft else answer.exists()):
            raise calls.failure_of(ended)
        fields = json.loads(ended.stdout if is_draft else answer.read_text(encoding="utf-8"))
        workspace.keep_named_in(str(fields))
        return Answer(f"# {fields['title']}\n\n{fields['body']}" if is_draft else ended.stdout, fields)
