"""Asks pip for a package's releases and what each needs, and has it install one wheel.

`index.py list` prints JSON, and `index.py install` installs. It runs in the case's interpreter, and
through pip's own finder and session, so with the user's indexes, credentials, proxies and certificates. pip's command
line would not do: it tells no sizes, and downloads a wheel to learn its dependencies.
"""

from __future__ import annotations

import concurrent.futures
import contextlib
import email
import functools
import glob
import hashlib
import importlib
import importlib.metadata
import json
import logging
import os
import runpy
import sys
import sysconfig
import urllib.parse
import zipfile
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
PYPI = "https://pypi.org/simple"
NO_PIP = "it has no pip 21.2 or later"
REQUESTS_AT_ONCE = 8


def pip(name: str) -> Any:
    module, _, item = name.rpartition(".")
    return getattr(importlib.import_module(f"pip.{module}"), item)


def borrow_pip(lent: str | None) -> None:
    """An environment that uv made has none, but its Python mostly carries one for `ensurepip`."""
    folders = [
        sysconfig.get_config_var("WHEEL_PKG_DIR"),
        os.path.join(sysconfig.get_path("stdlib"), "ensurepip/_bundled"),
    ]
    wheels = [
        wheel for folder in folders if folder for wheel in glob.glob(os.path.join(glob.escape(folder), "pip-*.whl"))
    ]
    sys.path += [lent] if lent else wheels
    try:
        importlib.import_module("pip._internal.commands.index")
    except ImportError:
        sys.exit(NO_PIP)


def canonical(name: str) -> str:
    return str(pip("_vendor.packaging.utils.canonicalize_name")(name))


def settings() -> tuple[Any, Any]:
    command = pip("_internal.commands.create_command")("install")
    return command, command.parse_args(["--no-cache-dir"])[0]


def adopt_indexes_of_uv(lines: list[str]) -> list[str]:
    """Where only uv is set to other indexes than PyPI, pip is given those. They come back in uv's order."""
    options = settings()[1]
    if options.index_url.rstrip("/") != PYPI or options.extra_index_urls or options.no_index:
        return []

    def values(flag: str) -> list[str]:
        return [line.removeprefix(flag).strip() for line in lines if line.startswith(flag)]

    indexes = values("--extra-index-url ") + values("--index-url ")
    if indexes:
        os.environ.update(PIP_INDEX_URL=indexes[0], PIP_EXTRA_INDEX_URL=" ".join(indexes[1:]))
    if links := values("--find-links "):
        os.environ["PIP_FIND_LINKS"] = " ".join(options.find_links + links)
    return indexes


class Index:
    def __init__(self, request: Json, installed: dict[str, str], ranked: list[str]) -> None:
        self.request, self.installed, self.ranked = request, installed, ranked
        self.command, self.options = settings()
        self.session = self.command._build_session(self.options)
        self.wheels = functools.cache(self._wheels)
        self.size = functools.cache(self._size)
        self.describe = functools.cache(self._describe)
        self.requirements = functools.cache(self._requirements)

    def source(self, name: str) -> Any:
        """The options under which `name` is looked for. As for uv, the first of its indexes that has it counts."""
        options = settings()[1]
        for url in self.ranked:
            options.index_url, options.extra_index_urls = url, []
            page = f"{url.rstrip('/')}/{name}/"
            if url == self.ranked[-1] or self.has(page):
                break
        return options

    def has(self, page: str) -> bool:
        """An index that is down is an error, so that the next one does not stand in for it."""
        if page.startswith("file:"):
            return os.path.isdir(pip("_internal.utils.urls.url_to_path")(page))
        answer = self.session.get(page)
        if answer.status_code != 404:
            answer.raise_for_status()
        return bool(answer.ok)

    def _wheels(self, name: str) -> list[Any]:
        """The best one of each release for this interpreter, oldest first. Yanked ones come last in a release."""
        finder = self.command._build_package_finder(options=self.source(name), session=self.session)
        wheels = [candidate for candidate in finder.find_all_candidates(name) if candidate.link.is_wheel]
        wheels.sort(key=finder.make_candidate_evaluator(name)._sort_key)
        return sorted({wheel.version: wheel for wheel in wheels}.values(), key=lambda wheel: wheel.version)

    def _size(self, link: Any) -> int | None:
        with contextlib.suppress(OSError, KeyError, ValueError):
            if link.is_file:
                return os.path.getsize(link.file_path)
            url, plain = link.url_without_fragment, {"Accept-Encoding": "identity"}
            answer = self.session.head(url, headers=plain, allow_redirects=True)
            if not answer.ok or "Content-Length" not in answer.headers:
                answer = self.session.get(url, headers=plain, stream=True)
                answer.close()
            answer.raise_for_status()
            return int(answer.headers["Content-Length"])
        return None

    def folder(self, link: Any) -> str:
        """Named by where it came from, so that one index's wheel is never taken for another's."""
        # Passwords and the queries of signed addresses change from day to day.
        address = urllib.parse.urlsplit(link.url)
        stamp = os.path.getmtime(link.file_path) if link.is_file else None
        origin = repr((address.hostname, address.port, address.path, link.hash, stamp))
        name = "-".join(link.filename.split("-")[:2])
        return os.path.join(self.request["cache"], f"{name}-{hashlib.sha256(origin.encode()).hexdigest()[:16]}")

    def metadata(self, link: Any) -> bytes:
        """Without downloading the wheel."""
        for file in glob.glob(os.path.join(glob.escape(self.folder(link)), "*.dist-info/METADATA")):
            with open(file, "rb") as stream:
                return stream.read()
        if beside := getattr(link, "metadata_link", lambda: None)():
            answer = self.session.get(beside.url_without_fragment)
            if answer.ok:
                return bytes(answer.content)
        with self.opened(link) as archive:
            return archive.read(min((n for n in archive.namelist() if n.endswith(".dist-info/METADATA")), key=len))

    @contextlib.contextmanager
    def opened(self, link: Any) -> Iterator[zipfile.ZipFile]:
        """Only the parts that are read are fetched. It fails if the server sends no parts of a file."""
        lazily = pip("_internal.network.lazy_wheel.LazyZipOverHTTP")
        with open(link.file_path, "rb") if link.is_file else lazily(link.url_without_fragment, self.session) as stream:
            yield zipfile.ZipFile(stream)

    def _describe(self, link: Any) -> Json:
        wheel: Json = {"name": link.filename, "url": link.url, "folder": self.folder(link), "bytes": self.size(link)}
        if not os.path.exists(wheel["folder"]):
            with contextlib.suppress(Exception), self.opened(link) as archive:
                wheel["unpacked"] = sum(entry.file_size for entry in archive.infolist())
        return wheel

    def _requirements(self, link: Any) -> list[str] | None:
        """None if only the wheel itself tells."""
        try:
            return email.message_from_bytes(self.metadata(link)).get_all("Requires-Dist", [])
        except Exception:  # noqa: BLE001, since pip has many ways to say that a server sends no parts of a file.
            return None

    def plan(self, release: Any) -> Json:
        """The wheels of a release, and of what it needs that the user lacks, as long as those are within the limit."""
        first, *others = map(canonical, self.request["packages"])
        chosen = {first: release}
        plan: Json = {"version": str(release.version), "wheels": [], "is_complete": True, "no_wheel": []}
        for name in others:
            if not (same := [wheel for wheel in self.wheels(name) if wheel.version == release.version]):
                return {**plan, "obstacle": f"{name} has no wheel of this version"}
            chosen[name] = same[0]
        queue, added, size = [(wheel, {""}) for wheel in chosen.values()], [], 0
        for wheel, extras in queue:
            lines = self.requirements(wheel.link)
            plan["is_complete"] &= lines is not None
            for need in applicable(lines or [], extras):
                name = canonical(need.name)
                if name in chosen or self.is_installed(need):
                    continue
                if not (found := self.best(need)):
                    plan["no_wheel"].append(name)
                    continue
                chosen[name] = found
                queue.append((found, {"", *need.extras}))
                added.append(f"{name} {found.version}")
                size += self.size(found.link) or 0
                if size > self.request["dependency_limit"]:
                    obstacle = f"it needs over {size // 10**6} MB that you lack ({', '.join(added)})"
                    return {**plan, "obstacle": f"{obstacle}; raise --max-dependencies to try it"}
        plan["wheels"] = [self.describe(wheel.link) for wheel in chosen.values()]
        return plan

    def is_installed(self, need: Any) -> bool:
        version = self.installed.get(canonical(need.name))
        with contextlib.suppress(ValueError):
            return version is not None and bool(need.specifier.contains(version, prereleases=True))
        return False

    def best(self, need: Any) -> Any:
        offered = {str(wheel.version): wheel for wheel in self.wheels(canonical(need.name)) if not wheel.link.is_yanked}
        fitting = list(need.specifier.filter(offered))
        return offered[fitting[-1]] if fitting and not need.url else None

    def listing(self) -> Json:
        name = canonical(self.request["packages"][0])
        wheels, own = self.wheels(name), self.installed.get(name)
        named = [wheel for wheel in wheels if str(wheel.version) in (own, self.request["bad"])]
        offered = [wheel for wheel in wheels if not wheel.link.is_yanked]
        final = [wheel for wheel in offered if self.options.pre or not wheel.version.is_prerelease] or offered
        releases = [wheel for wheel in wheels if wheel in final or wheel in named]
        if only := self.request["only"]:
            releases = [wheel for wheel in releases if str(wheel.version) == only]
        with concurrent.futures.ThreadPoolExecutor(REQUESTS_AT_ONCE) as pool:
            plans = list(pool.map(self.plan, releases))
        options = self.source(name)
        places = ([] if options.no_index else [options.index_url, *options.extra_index_urls]) + options.find_links
        return {
            "indexes": [pip("_internal.utils.misc.remove_auth_from_url")(place) for place in places],
            "installed": own,
            "releases": plans,
            "yanked": [str(wheel.version) for wheel in wheels if wheel.link.is_yanked and wheel not in named],
        }


def applicable(lines: list[str], extras: set[str]) -> Iterator[Any]:
    for line in lines:
        with contextlib.suppress(ValueError):
            need = pip("_vendor.packaging.requirements.Requirement")(line)
            if need.marker is None or any(need.marker.evaluate({"extra": extra}) for extra in extras):
                yield need


def install(url: str, folder: str) -> None:
    """This very wheel and nothing else. pip checks the hash that the index gave."""
    os.environ.update(PIP_REQUIRE_VIRTUALENV="0", PIP_USER="0", PIP_CONSTRAINT="", PIP_REQUIRE_HASHES="0")
    flags = ["--no-deps", "--no-cache-dir", "--no-compile", "--quiet", "--disable-pip-version-check"]
    sys.argv = ["pip", "install", *flags, "--target", folder, url]
    runpy.run_module("pip", run_name="__main__")


def main() -> None:
    # Addresses may hold passwords, which other users could read on a command line.
    request = json.loads(os.environ.pop("MLIR_REDUCE_REQUEST"))
    # The first on the path is the one that is imported.
    found = [(each.metadata["Name"], each.version) for each in importlib.metadata.distributions()][::-1]
    borrow_pip(request["pip"])
    ranked = adopt_indexes_of_uv(request["uv_indexes"].splitlines())
    if sys.argv[1] == "install":
        install(request["url"], request["folder"])
    else:
        logging.basicConfig(format="%(message)s")
        installed = {canonical(name): version for name, version in found if name}
        print(json.dumps(Index(request, installed, ranked).listing()))


if __name__ == "__main__":
    main()
