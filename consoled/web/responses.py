"""What is served over plain HTTP: the page's files, and refusals."""

from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Response

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {file.name: file for file in Path(__file__).with_name("page").iterdir() if file.suffix in _TYPES}
_HEADERS = {
    "Cache-Control": "no-store",
    "Connection": "close",
    # Older Safari does not count the page's own websocket as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def page_file(name: str) -> Response:
    if file := _FILES.get(name):
        return _response(HTTPStatus.OK, _TYPES[file.suffix], file.read_bytes())
    return refusal(HTTPStatus.NOT_FOUND, "There is no such page.")


def refusal(status: HTTPStatus, words: str) -> Response:
    page = (
        '<!doctype html><meta name="viewport" content="width=device-width"><meta name="color-scheme" '
        f'content="dark"><title>consoled</title><h2><samp>{words}</samp></h2>\n'
    )
    return _response(status, "text/html", page.encode())


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = Headers(_HEADERS | {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))})
    return Response(status, status.phrase, headers, body)
