"""The folder of one call."""

from __future__ import annotations

import contextlib
import shutil
import tempfile
from pathlib import Path


class Workspace:
    """A temporary folder, of which the files that the call's result names stay."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="mlir-reduce-result-"))
        self._kept: set[Path] = set()

    def __enter__(self) -> Workspace:  # noqa: PYI034
        return self

    def keep_named_in(self, text: str) -> None:
        # A command may quote a name, but not in the middle of its first word.
        starts = {file: f"{self.folder.name}/{file.name.partition('.')[0]}" for file in self.folder.iterdir()}
        self._kept.update(file for file, start in starts.items() if start in text)

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(OSError):
            for file in set(self.folder.iterdir()) - self._kept:
                shutil.rmtree(file) if file.is_dir() else file.unlink()
            self.folder.rmdir()
