"""`python -m mlir_reduce.opt --host NAME`: `mlir-opt`, played by a Python package that has MLIR inside."""

from __future__ import annotations

import contextlib
import io
import os
import re
import sys
from collections.abc import Generator
from typing import Any

from . import front_ends, hosts
from .hosts import Failed, Flags, Host, PassInfo, Unusable, is_on
from .hosts.pipeline import leaves

USAGE = "USAGE: python -m mlir_reduce.opt --host NAME [options] <input file>"
#: The flags that need nothing of a host.
_COMMON = frozenset(
    {
        "dump-pass-pipeline",
        "emit-llvm",
        "help",
        "list-passes",
        "mlir-disable-threading",
        "o",
        "pass-pipeline",
        "program",
        "run-reproducer",
        "split-input-file",
        "version",
    }
)
_WITH_VALUE = ("host", "o", "pass-pipeline", "mlir-elide-elementsattrs-if-larger")
_SPLIT = re.compile(rb"^// -----$", re.MULTILINE)
_REPRODUCER = re.compile(rb'mlir_reproducer: \{\s*pipeline: "((?:[^"\\]|\\.)*)"')


def main(arguments: list[str]) -> int:
    """Exits with 1 where `mlir-opt` would, and with 2 if the host cannot be driven."""
    try:
        _act(arguments)
        return 0
    except Failed as failure:
        if str(failure):
            print(failure, file=sys.stderr)
        return 1
    except (Unusable, OSError) as error:
        print(f"mlir_reduce.opt: {error}", file=sys.stderr)
        return 2
    finally:
        with contextlib.suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()


def warm_up(name: str) -> None:
    """Does ahead of a fork what every run would repeat. A run says what went wrong here."""
    with contextlib.suppress(Unusable):
        hosts.load(name)
        getattr(front_ends.of_host(name), "warm_up", bool)()
        main(["--host", name, os.devnull, "-o", os.devnull])


def _act(arguments: list[str]) -> None:
    given, files = _split(arguments)
    name = dict(given).get("host")
    if name is None:
        if "help" in dict(given):
            return print(f"{USAGE}\n\nNAME is `triton`, or a package with upstream's bindings, such as iree.compiler.")
        raise Unusable(f"--host is missing, such as --host triton or --host iree.compiler\n{USAGE}")
    host = hosts.load(name)
    known = _COMMON | host.flags
    flags = {key: "true" if value is None else value for key, value in given if key in known}
    passes = [f"{key}{{{value}}}" if value else key for key, value in given if key not in known and key != "host"]
    if "version" in flags:
        return print(_version(name, host))
    if "help" in flags or "list-passes" in flags:
        return print(_listing(name, host, known if "help" in flags else frozenset()))
    if len(files) > 1:
        raise Failed("mlir_reduce.opt: Too many positional arguments specified!")
    if "program" in flags:
        from .programs.actions import act

        options = _take_stage(name, passes, flags) or {}
        return print(act(flags["program"], front_ends.of_host(name), files[0] if files else "", options), end="")
    if passes and "pass-pipeline" in flags:
        _check_names(name, host, passes)
        raise Failed("error: '-pass-pipeline' option can't be used with individual pass options")

    stage = _take_stage(name, passes, flags)
    outputs, failures = [], []
    with contextlib.closing(_inputs(files[0] if files else "-", flags)) as inputs:
        for path in inputs:
            try:
                outputs.append(_process(name, host, path, passes, stage, flags))
            except Failed as failure:
                outputs.append(b"")
                failures.append(failure)
                if str(failure):
                    print(failure, file=sys.stderr, flush=True)
    _emit(b"// -----\n".join(outputs), flags.get("o", "-") if not failures else "-")
    if failures:
        raise Failed


def _split(arguments: list[str]) -> tuple[list[tuple[str, str | None]], list[str]]:
    """Each flag with its value, in order, and the other words."""
    flags: list[tuple[str, str | None]] = []
    files, words = [], iter(arguments)
    for word in words:
        if word == "-" or not word.startswith("-"):
            files.append(word)
            continue
        key, equals, value = word.lstrip("-").partition("=")
        key = {"p": "pass-pipeline", "h": "help"}.get(key, key)
        if not equals and key in _WITH_VALUE:
            equals, value = "=", next(words, "")
            if not value:
                raise Failed(f"mlir_reduce.opt: for the --{key} option: requires a value!")
        flags.append((key, value if equals else None))
    return flags, files


def _inputs(path: str, flags: Flags) -> Generator[str, None, None]:
    """The file itself, or a file for each of its parts."""
    if path != "-":
        os.stat(path)
    if not is_on(flags, "split-input-file") and not (is_on(flags, "run-reproducer") and path == "-"):
        yield path
        return
    import tempfile

    with open(0 if path == "-" else path, "rb") as file, tempfile.TemporaryDirectory() as folder:
        text, copy, lines_before = file.read(), os.path.join(folder, os.path.basename(path)), 0
        for part in _SPLIT.split(text) if is_on(flags, "split-input-file") else [text]:
            with open(copy, "wb") as written:
                written.write(b"\n" * lines_before + part)
            lines_before += part.count(b"\n")
            yield copy


def _take_stage(name: str, passes: list[str], flags: Flags) -> Flags | None:
    """Takes the front end's stage from the end of the passes, and gives its options."""
    stage = getattr(front_ends.of_host(name), "STAGE", None)
    all_passes = list(leaves(flags.get("pass-pipeline") or ",".join(passes)))
    if stage is None or stage not in dict(all_passes):
        return None
    if all_passes[-1][0] != stage:
        raise Failed(f"mlir_reduce.opt: {stage} leaves MLIR, so it has to be the last pass")
    flags["whole-pipeline"] = flags.get("pass-pipeline") or f"builtin.module({','.join(passes)})"
    if passes:
        passes.pop()
    else:
        pipeline = flags["pass-pipeline"]
        closing = pipeline[len(pipeline.rstrip(" )")) :]
        flags["pass-pipeline"] = pipeline[: pipeline.rindex(stage)].rstrip(" ,") + closing
    return all_passes[-1][1]


def _process(name: str, host: Host, path: str, passes: list[str], stage: Flags | None, flags: Flags) -> bytes:
    pipeline = flags.get("pass-pipeline")
    if is_on(flags, "run-reproducer"):
        with open(path, "rb") as file:
            found = _REPRODUCER.search(file.read())
        pipeline = re.sub(r"\\(22|\")", '"', found[1].decode()) if found else pipeline
    try:
        manager = host.pass_manager(pipeline, passes, flags)
    except Failed:
        _check_names(name, host, passes)
        raise
    if is_on(flags, "dump-pass-pipeline"):
        described = host.describe(manager) if stage is None else flags["whole-pipeline"]
        print(f"Pass Manager with passes:\n{described}\n", file=sys.stderr, flush=True)
    module = host.read(path, flags)
    host.run(manager, module)
    if stage is not None:
        front_end: Any = front_ends.of_host(name)
        # A stage that fails may print much that is no result.
        with contextlib.redirect_stdout(io.StringIO()):
            return front_end.run_stage(module, dict(stage), flags) or b""
    printed = host.write(module, flags)
    return printed if is_on(flags, "emit-bytecode") else printed.rstrip(b"\n") + b"\n\n"


def _check_names(name: str, host: Host, passes: list[str]) -> None:
    """Whatever is not a flag that the host honours was taken for a pass."""
    for flag in (element.partition("{")[0] for element in passes):
        try:
            host.pass_manager(None, [flag], {})
        except Failed as failure:
            if "does not refer to a registered pass" in str(failure):
                raise Failed(
                    f"mlir_reduce.opt: Unknown command line argument '--{flag}'. The bindings of {name} offer no such "
                    "pass or flag; --help lists those that they do"
                ) from None


def _emit(output: bytes, path: str) -> None:
    if path == "-":
        sys.stdout.buffer.write(output)
    else:
        with open(path, "wb") as file:
            file.write(output)


def _listing(name: str, host: Host, flags: frozenset[str]) -> str:
    """In the layout of `mlir-opt --help`, where depth tells flags, passes and options apart."""
    lines = [f"OVERVIEW: mlir-opt, played by {name}\n\n{USAGE}\n\nOPTIONS:"] if flags else []
    lines += [f"  --{flag}" for flag in sorted(flags)]
    passes, front_end = list(host.passes()), front_ends.of_host(name)
    if front_end and hasattr(front_end, "STAGE"):
        passes.append(PassInfo(front_end.STAGE, front_end.STAGE_OPTIONS))
    for title, is_pipeline in (("Passes:", False), ("Pass Pipelines:", True)):
        lines.append(f"    {title}")
        for info in (info for info in passes if info.is_pipeline == is_pipeline):
            lines += [f"      --{info.name}", *(f"        --{option}=<value>" for option in info.options)]
    return "\n".join(lines)


def _version(name: str, host: Host) -> str:
    """The distribution that installed the host's library, and the addresses that it gives for itself."""
    import importlib.metadata

    path = "/".join(host.file.split(os.sep)[-name.count(".") - 3 :])
    for distribution in importlib.metadata.distributions():
        if f"{path}," in (distribution.read_text("RECORD") or ""):
            metadata = distribution.metadata
            addresses = [*(metadata.get_all("Project-URL") or []), *(metadata.get_all("Home-page") or [])]
            lines = [f"{metadata['Name']} version {distribution.version}"]
            return "\n".join(lines + [f"  {address.rpartition(' ')[2]}" for address in addresses])
    return f"{name} version {getattr(sys.modules[name], '__version__', 'unknown')}"


if __name__ == "__main__":
    # Tearing a host down is slow, and after a recovered crash it may crash again.
    os._exit(main(sys.argv[1:]))
