"""What the calls return. Each prints as text, and shows as HTML in a notebook."""

from __future__ import annotations

import linecache
from dataclasses import dataclass, field
from typing import Any, Literal

from . import html


@dataclass(frozen=True)
class Size:
    #: None if no tool can print the module.
    operations: int | None
    passes: int
    bytes: int

    def __str__(self) -> str:
        module = _count(self.bytes, "byte") if self.operations is None else _count(self.operations, "operation")
        return f"{module} and {_count(self.passes, 'pass', 'passes')}"


@dataclass(frozen=True)
class SourceLine:
    """A line of your source that an operation comes from."""

    file: str
    line: int

    @property
    def text(self) -> str:
        return linecache.getline(self.file, self.line).strip()

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.text}".removesuffix(": ")


@dataclass(frozen=True)
class Failure:
    #: A signature's `kind`, such as "assertion", or an explanation's `cause`, such as "pass-failed".
    kind: str
    tool: str
    message: str
    #: In an explanation, its line in the input of the failing pass, or else in the module.
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.tool}: {self.kind}: {self.message}".removesuffix(": ")


@dataclass(frozen=True)
class Reduction:
    """The smallest case found."""

    module: str
    #: With `%s` for the module's file.
    command: str
    failure: Failure | None
    failing_pass: str | None
    source: tuple[SourceLine, ...]
    before: Size
    after: Size
    #: Unless it is "finished", this is the best so far.
    ending: Literal["finished", "out-of-time", "interrupted"]
    #: Whether plain runs of the result showed the failure.
    confirmed: bool
    #: The whole answer of `reduce --json`.
    json: dict[str, Any] = field(repr=False, compare=False)
    #: A small program in your own language that fails alike, where one was found. An ONNX model is bytes.
    reproducer: str | bytes | None = field(default=None, repr=False)

    @property
    def case(self) -> str:
        """The text of a file that `mlir-reduce-rs report` and the other subcommands take."""
        return f"// RUN: {self.command}\n{self.module}"

    def _sentences(self) -> list[str]:
        stopped = "" if self.ending == "finished" else f", when it was {self.ending.replace('-', ' ')}"
        failing = [f"Failing pass: {self.failing_pass}"] if self.failing_pass else []
        others = [f"Also failed: {other['failure']}" for other in self.json.get("others", [])]
        changes = [it["change"] for it in self.json.get("neighbours", []) if it["workaround"]]
        workarounds = [f"Your source compiles with: {'; '.join(changes)}"] if changes else []
        return [f"Reduced {self.before} to {self.after}{stopped}.", *failing, *others, *workarounds]

    def __str__(self) -> str:
        return "\n".join([str(self.failure or ""), *self._sentences(), *map(str, self.source), self.case]).lstrip()

    def _repr_html_(self) -> str:
        source = html.listing("\n".join(map(str, self.source))) if self.source else ""
        return html.page(
            html.heading(str(self.failure or "")),
            *map(html.paragraph, self._sentences()),
            source,
            html.listing(self.reproducer) if isinstance(self.reproducer, str) else "",
            html.listing(self.case),
        )


@dataclass(frozen=True)
class Step:
    """One pass of an explained pipeline."""

    name: str
    status: Literal["ok", "no-change", "failed", "not-run"]
    seconds: float
    #: The module as the pass got it, under a `// RUN:` line for the pass alone. None if it did not run.
    input: str | None = field(repr=False)


@dataclass(frozen=True)
class Fix:
    """A command that succeeds."""

    #: With `{}` for the module's file.
    command: str
    #: The passes, with `+` in front of those that were inserted or moved there, and `-` for those moved away.
    diff: tuple[str, ...]
    #: What it prints.
    output: str = field(repr=False)


@dataclass(frozen=True)
class Explanation:
    #: As in `explain --json`: "none", "pass-failed", "crash", …
    cause: str
    summary: str
    failure: Failure | None
    failing_pass: str | None
    steps: tuple[Step, ...]
    fix: Fix | None
    #: The module that was explained.
    module: str = field(repr=False)
    #: The whole answer of `explain --json`.
    json: dict[str, Any] = field(repr=False, compare=False)
    #: What the passes left, where the stage after them is what fails.
    output: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        steps = [f"{number}. {step.name}: {step.status}" for number, step in enumerate(self.steps, 1)]
        fix = [f"A repair, which was run: {self.fix.command}"] if self.fix else []
        return "\n".join([*steps, self.summary, *([self.failure.message] if self.failure else []), *fix])

    def _repr_html_(self) -> str:
        error = (self.failure.line, self.failure.message) if self.failure else None
        shown = [(f"{number}. {step.name}: {step.status}", step.input) for number, step in enumerate(self.steps, 1)]
        shown += [("Output of the passes", self.output)] if self.output else []
        with_text = [index for index, (_, text) in enumerate(shown) if text is not None]
        if not with_text:
            shown, with_text = [("The module", self.module), *shown], [0]
        sections = [
            html.section(title, text, error if index == with_text[-1] else None)
            for index, (title, text) in enumerate(shown)
        ]
        if self.fix:
            sections += [html.heading("Repair"), html.listing("\n".join([*self.fix.diff, "", self.fix.command]))]
        return html.page(html.heading(self.summary), *sections)


@dataclass(frozen=True)
class Execution:
    """A run in the JIT."""

    passed: bool
    #: What the program printed.
    output: str
    #: The lowering that was found, and the runner.
    command: str
    #: The verdict, and for a failure its diagnosis.
    verdict: str

    def __str__(self) -> str:
        return f"{self.output}{self.verdict}"

    def _repr_html_(self) -> str:
        return html.page(html.listing(str(self)), html.section("Command", self.command, None))


def _count(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
