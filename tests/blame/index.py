"""A package index on loopback, which prints its port and notes in `served` each wheel that it sends.

Under /private, for a password, my-compiler is MLIR 19 from 1.5 on and before that 22. 1.3 is yanked. Each release needs
`owned`, `helper` and for an extra `huge`; 1.0 and 1.1 need `huge` in any case. /plain is the same with no metadata beside
the wheels. /public has a stranger's package of that name. /hosts has a Triton 1.0 with no bindings, and a
2.0 that leads to the installed ones.
"""

import base64
import hashlib
import http.server
import importlib.util
import io
import os
import sys
import zipfile

FILES: dict[str, bytes] = {}


def publish(index: str, name: str, version: str, files: dict[str, str], needs: list[str]) -> None:
    stem, contents = f"{name.replace('-', '_')}-{version}", io.BytesIO()
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    metadata += "".join(f"Requires-Dist: {need}\n" for need in needs)
    with zipfile.ZipFile(contents, "w") as wheel:
        for path, text in files.items():
            entry = zipfile.ZipInfo(path.format(data=f"{stem}.data"))
            entry.external_attr = 0o100755 << 16
            wheel.writestr(entry, text)
        wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    page, file = f"/{index}/{name}/", f"{stem}-py3-none-any.whl"
    FILES[page + file], FILES[f"{page}{file}.metadata"] = contents.getvalue(), metadata.encode()
    marks = ' data-yanked="broken"' * (version == "1.3") + ' data-dist-info-metadata="true"' * (index != "plain")
    link = f'<a href="{file}#sha256={hashlib.sha256(contents.getvalue()).hexdigest()}"{marks}>{file}</a>\n'
    FILES[page] = FILES.get(page, b"<!DOCTYPE html>\n") + link.encode()


class Handler(http.server.BaseHTTPRequestHandler):
    def do_HEAD(self) -> None:
        self.answer()

    def do_GET(self) -> None:
        body = self.answer()
        if body and self.path.endswith(".whl"):
            with open("served", "a", encoding="utf-8") as served:
                print(self.path, len(body), file=served)
        self.wfile.write(body)

    def answer(self) -> bytes:
        password = "Basic " + base64.b64encode(b"me:secret").decode()
        is_refused = self.path.startswith("/private") and self.headers["Authorization"] != password
        body = b"" if is_refused else FILES.get(self.path, b"")
        self.send_response(401 if is_refused else 200 if body else 404)
        self.send_header("Content-Type", "text/html" if self.path.endswith("/") else "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body


for index in ("private", "plain"):
    for minor in range(8):
        tool = f'#!/bin/sh\npython3 -c "import helper, owned" && exec mlir-opt-{19 if minor >= 5 else 22} "$@"\n'
        needs = ["owned>=1", "helper", "huge" if minor < 2 else 'huge; extra == "all"']
        publish(index, "my-compiler", f"1.{minor}", {"{data}/scripts/my-opt": tool}, needs)
    for name, size in [("owned", 300_000), ("helper", 400_000), ("huge", 2_000_000)]:
        publish(index, name, "2.0", {f"{name}.py": "#" * size}, [])
for minor in range(8):
    publish("public", "my-compiler", f"1.{minor}", {"{data}/scripts/my-opt": "#!/bin/sh\n"}, [])
publish("hosts", "triton", "1.0", {"triton/__init__.py": ""}, [])
if spec := importlib.util.find_spec("triton"):
    real = spec.origin
    forward = f"__path__ = [{os.path.dirname(real)!r}]\nexec(compile(open({real!r}).read(), {real!r}, 'exec'))"
    publish("hosts", "triton", "2.0", {"triton/__init__.py": forward, "triton/_C/libtriton.py": ""}, [])

server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port)
sys.stdout.flush()
server.serve_forever()
