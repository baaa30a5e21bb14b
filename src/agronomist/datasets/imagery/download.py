"""Downloading one large file, carrying on from where an earlier try stopped."""

import time
from pathlib import Path

import httpx

from agronomist.datasets.imagery.examine import Progress
from agronomist.files import writing
from agronomist.schema import InputError, SetupError

MAX_BYTES = 8 * 2**30
PAUSES_SECONDS = (1.0, 3.0, 0.0)
TIMEOUT_SECONDS = 120


def download(url: str, path: Path, progress: Progress) -> None:
    """Does nothing if `path` exists: it is given that name only once whole."""
    part = path.with_name(f"{path.name}.part")
    cause = ""
    for pause in () if path.exists() else PAUSES_SECONDS:
        try:
            with writing(part):
                _append(url, part, progress)
                part.replace(path)
            return
        except (httpx.InvalidURL, httpx.UnsupportedProtocol) as error:
            raise InputError("--mirror is not a web address; give one that starts with https://.") from error
        except httpx.HTTPStatusError as error:
            status = error.response.status_code
            cause = f"HTTP {status}"
            if status == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
                part.unlink(missing_ok=True)
            elif status < 500 and status != httpx.codes.TOO_MANY_REQUESTS:
                break
        except httpx.HTTPError as error:
            cause = type(error).__name__
        time.sleep(pause)
    if cause:
        raise SetupError(
            f"Could not download {httpx.URL(url).copy_with(userinfo=b'')} ({cause}); run the command again "
            f"to carry on, or save the file yourself as {path}."
        )


def _append(url: str, part: Path, progress: Progress) -> None:
    done = part.stat().st_size if part.exists() else 0
    headers = {"Accept-Encoding": "identity", **({"Range": f"bytes={done}-"} if done else {})}
    with httpx.stream("GET", url, headers=headers, timeout=TIMEOUT_SECONDS, follow_redirects=True) as reply:
        reply.raise_for_status()
        # A server that ignores ranges sends the whole file.
        done = done if reply.status_code == httpx.codes.PARTIAL_CONTENT else 0
        length = reply.headers.get("Content-Length", "")
        total = done + int(length) if length.isdecimal() else 0
        with part.open("ab" if done else "wb") as stream:
            for chunk in reply.iter_bytes():
                if max(total, done) > MAX_BYTES:
                    raise SetupError(
                        f"{part}: is over the limit of {MAX_BYTES // 2**30} GB; check the address."
                    )
                done += stream.write(chunk)
                progress(done >> 20, max(total, done) >> 20)
