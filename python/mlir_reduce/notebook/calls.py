"""`reduce`, `explain` and `run`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from . import inputs, program
from .errors import Error, NothingToReduce
from .inputs import Module, Pipeline
from .results import Execution, Explanation, Failure, Fix, Reduction, Size, SourceLine, Step
from .workspace import Workspace

_DIFF_MARKS = {"kept": " ", "inserted": "+", "moved-here": "+", "moved-away": "-"}


def reduce(
    module: Module,
    pipeline: Pipeline | None = None,
    *,
    host: str | None = None,
    tool: str | None = None,
    cmd: str | None = None,
    reference_cmd: str | None = None,
    timeout: float | None = None,
    time: float | None = None,
    options: Sequence[str] = (),
    progress: bool = True,
) -> Reduction:
    """Shrinks a module and the passes that fail on it. An interrupt returns the best so far.

    The passes run in the package that a live module belongs to. For a text or a path they run in `host`, such as
    "triton", or in the binary `tool`, by default `mlir-opt`. `cmd` is a whole command with `{}` for the file; with
    neither that nor `pipeline`, the module's `// RUN:` line or reproducer is taken. With `reference_cmd`, which
    prints what is right, a wrong result is kept. `timeout` bounds one run and `time` the job, in seconds. `options` are
    further flags of `mlir-reduce-rs reduce`.
    """
    with Workspace() as workspace:
        source = inputs.write(module, workspace.folder)
        command = inputs.command(source, pipeline, host, tool, cmd)
        flags = [*limits(timeout, time), *([f"--reference-cmd={reference_cmd}"] if reference_cmd else []), *options]
        return reduction(["reduce", source.path, *flags], command, workspace, progress)


def reduction(start: Sequence[str | Path], end: Sequence[str], workspace: Workspace, progress: bool) -> Reduction:
    """Runs `reduce` or `capture`, and reads its result."""
    result, answer = workspace.folder / "result.mlir", workspace.folder / "answer.json"
    ended = program.run([*start, "-o", result, "--json", answer, *end], progress=progress)
    if not answer.exists():
        raise failure_of(ended, NothingToReduce)
    fields = json.loads(answer.read_text(encoding="utf-8"))
    workspace.keep_named_in(str(fields))
    lines = Path(fields["output"]).read_text(encoding="utf-8", errors="replace").splitlines(keepends=True)
    signature = fields["signature"]
    return Reduction(
        module="".join(line for line in lines if not line.startswith(("// RUN: ", "// UNFINISHED ", "// PROGRAM: "))),
        command=fields["command"],
        failure=signature and Failure(signature["kind"], signature["tool"], signature["message"] or _top(signature)),
        failing_pass=fields["failing_pass"],
        source=tuple(SourceLine(line["file"], line["line"]) for line in fields["source"]),
        before=_size(fields["before"]),
        after=_size(fields["after"]),
        ending=fields["ending"],
        confirmed=fields["confirmed"],
        json=fields,
        reproducer=fields["reproducer"] and _contents(Path(fields["reproducer"])),
    )


def _contents(reproducer: Path) -> str | bytes:
    return reproducer.read_bytes() if reproducer.suffix == ".onnx" else reproducer.read_text(encoding="utf-8")


def explain(
    module: Module,
    pipeline: Pipeline | None = None,
    *,
    host: str | None = None,
    tool: str | None = None,
    cmd: str | None = None,
    timeout: float | None = None,
    time: float | None = None,
    options: Sequence[str] = (),
    progress: bool = True,
) -> Explanation:
    """Runs the passes one by one, says what is wrong, and searches for a repair for `time` seconds.

    The arguments are those of `reduce`. For a wrong result there is `compare`.
    """
    with Workspace() as workspace:
        source = inputs.write(module, workspace.folder)
        answer, dump = workspace.folder / "answer.json", workspace.folder / "steps"
        flags = ["--json", str(answer), "--dump", str(dump), *limits(timeout, time), *options]
        command = inputs.command(source, pipeline, host, tool, cmd)
        ended = program.run(["explain", source.path, *flags, *command], progress=progress)
        if not answer.exists():
            raise failure_of(ended)
        texts = [file.read_text(encoding="utf-8", errors="replace") for file in sorted(dump.iterdir())]
        text = source.path.read_text(encoding="utf-8", errors="replace")
        fields = json.loads(answer.read_text(encoding="utf-8"))
        workspace.keep_named_in(str(fields))
        return _explanation(fields, texts, text)


def run(
    module: Module,
    *,
    entry: str | None = None,
    tool: str | None = None,
    timeout: float | None = None,
    options: Sequence[str] = (),
) -> Execution:
    """Finds a lowering with `tool`, by default the newest `mlir-opt`, and calls `entry` in the JIT beside it."""
    flags = [*(["--entry", entry] if entry else []), *(["--tool", tool] if tool else []), *limits(timeout, None)]
    with Workspace() as workspace:
        source = inputs.write(module, workspace.folder)
        ended = program.run(["run", source.path, "--print-pipeline", *flags, *options], progress=False)
        workspace.keep_named_in(ended.stderr)
    if ended.code not in (0, 1):
        raise failure_of(ended)
    command, _, output = ended.stdout.partition("\n")
    command = command.removeprefix("# ").replace(str(source.path), "{}")
    return Execution(ended.code == 0, output, command, ended.stderr.strip())


def limits(timeout: float | None, time: float | None) -> list[str]:
    return [f"--{flag}={seconds}" for flag, seconds in (("timeout", timeout), ("time", time)) if seconds is not None]


def failure_of(ended: program.Ended, negative: type[Error] = Error) -> BaseException:
    """What to raise for a run that left no answer."""
    if ended.was_interrupted:
        return KeyboardInterrupt()
    return (negative if ended.code == 1 else Error)(ended.complaint())


def _size(fields: dict[str, Any]) -> Size:
    return Size(fields["operations"], fields["passes"], fields["bytes"])


def _top(signature: dict[str, Any]) -> str:
    return next((f"in {frame['function']}" for frame in signature["frames"] if frame["function"]), "")


def _explanation(fields: dict[str, Any], texts: list[str], module: str) -> Explanation:
    steps = tuple(
        Step(step["pass"], step["status"], step["seconds"], texts[index] if index < len(texts) else None)
        for index, step in enumerate(fields["steps"])
    )
    failure, fix = fields["failure"], fields["fix"]
    if failure:
        place = failure["in_input"] if texts else failure["in_source"]
        line = place and (place["before"][0] if place["blames_line_before"] else place["line"])
        failure = Failure(fields["cause"], failure["tool"], failure["message"], line)
    if fix:
        diff = tuple(f"{_DIFF_MARKS[line['change']]} {line['text']}" for line in fix["diff"])
        fix = Fix(fix["command"], diff, fix["output"])
    output = texts[len(steps)] if len(texts) > len(steps) else None
    return Explanation(
        fields["cause"], fields["summary"], failure, fields["failing_pass"], steps, fix, module, fields, output
    )
