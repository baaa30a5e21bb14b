"""The web pages' files, and what a browser needs to install them and open them with no server."""

import hashlib
import io
import json
import mimetypes
import re
from functools import cache
from pathlib import Path

from babel import Locale
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from agronomist.wording import languages
from agronomist.wording.templates import render

WEB = Path(__file__).parent / "web"
PAGES = {"/": "index", "/plots": "plots", "/review": "review"}
"""The template of each address."""
# Kept by the browser, but checked on each use, so that an upgrade never mixes old and new files.
_CHECKED = {"Cache-Control": "no-cache"}
_WORKER = "service-worker.js"


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_CHECKED)
        return response


def add_pages(app: FastAPI) -> None:
    # Windows' registry often calls these plain text, and a browser then refuses to run them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    routes = dict.fromkeys(PAGES, _page) | {
        f"/{_WORKER}": _service_worker,
        "/qr.svg": _qr_code,
        "/static/languages.json": _languages,
        "/static/locales/{code}.json": _labels,
    }
    for path, endpoint in routes.items():
        app.add_route(path, endpoint, include_in_schema=False)
    app.mount("/static", _Assets(directory=WEB))


@cache
def markup(page: str) -> str:
    return render(f"server/templates/{page}.html.jinja", page=page)


async def _page(request: Request) -> Response:
    html = markup(PAGES[request.scope["path"]])
    response = _unless_unchanged(request, html.encode(), "text/html")
    # The labels are a guess, since only the page knows of a language that the user has chosen.
    wanted = request.headers.get("accept-language", "")[:2].lower()
    data = ("languages", f"locales/{wanted if wanted in _labelled() else 'en'}")
    links = [f"</static/{name}.json>;rel=preload;as=fetch;crossorigin" for name in data]
    response.headers["Link"] = ",".join([*links, _preloads(html)])
    return response


def _url(file: Path) -> str:
    return f"/static/{file.relative_to(WEB.resolve()).as_posix()}"


@cache
def _preloads(html: str) -> str:
    """Every module that the page will import. Finding them layer by layer costs a slow link seconds."""
    entries = re.findall(r'<script[^>]* src="/static/([^"]+)"', html)
    modules = [(WEB / entry).resolve() for entry in entries]
    for module in modules:
        for name in re.findall(r'(?:from|^import) "(\.[^"]+)";', module.read_text("utf-8"), re.M):
            if (imported := (module.parent / name).resolve()) not in modules:
                modules.append(imported)
    # A proxy may refuse a long header, so the modules that are found last come first.
    return ",".join(f"<{_url(module)}>;rel=modulepreload" for module in reversed(modules[-60:]))


def _unless_unchanged(request: Request, content: bytes, media_type: str) -> Response:
    tag = f'"{hashlib.sha256(content).hexdigest()[:32]}"'
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=_CHECKED | {"ETag": tag})
    return Response(content, media_type=media_type, headers=_CHECKED | {"ETag": tag})


def _service_worker(request: Request) -> Response:
    """Its text changes with any file, which is what makes a browser fetch them all again."""
    files = sorted(file for file in WEB.resolve().rglob("*.*") if file.is_file())
    contents = [*(file.read_bytes() for file in files), *(markup(page).encode() for page in PAGES.values())]
    version = hashlib.sha256(b"".join(contents)).hexdigest()[:16]
    kept = [file for file in files if file.suffix in (".js", ".css", ".svg") and file.name != _WORKER]
    urls = [*PAGES, *map(_url, kept), "/static/languages.json", "/static/locales/en.json"]
    shell = json.dumps({"version": version, "files": urls})
    script = f"const SHELL = {shell};\n{(WEB / _WORKER).read_text('utf-8')}"
    return _unless_unchanged(request, script.encode(), "text/javascript")


def _labelled() -> list[str]:
    return [code for code in languages() if (WEB / "locales" / f"{code}.json").is_file()]


def _languages(request: Request) -> Response:
    """Those that the pages have labels for, each under its own name."""
    named = {code: Locale(code) for code in _labelled()}
    return JSONResponse(
        {
            code: {"name": str(locale.display_name).capitalize(), "direction": locale.text_direction}
            for code, locale in named.items()
        }
    )


def _labels(request: Request) -> Response:
    """A label that a language lacks is given in English."""
    if (code := request.path_params["code"]) not in _labelled():
        raise HTTPException(404)
    english, own = (json.loads((WEB / "locales" / f"{each}.json").read_bytes()) for each in ("en", code))
    labels = json.dumps(english | own, ensure_ascii=False, separators=(",", ":"))
    return _unless_unchanged(request, labels.encode(), "application/json")


def _qr_code(request: Request) -> Response:
    """Of the address by which the caller came, whose host the gate has checked. It holds no token."""
    import segno

    secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
    address = f"{'https' if secure else 'http'}://{request.url.netloc[:260]}/"
    picture = io.BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="svg", scale=8, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")
