"""The server's health and metrics, and who the caller is."""

import hashlib

from fastapi import APIRouter, Depends, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.responses import PlainTextResponse

from agronomist import __version__
from agronomist.records.cases import MAX_FOLLOW_UPS
from agronomist.schema.case import MAX_PHOTOS, MAX_QUESTION_CHARACTERS, SUBJECTS
from agronomist.schema.case_fields import case_fields
from agronomist.server.access import Anyone, Caller, end_session, holder_of, start_session, token_needed, user
from agronomist.server.bodies import Health, Limits, Me, SignIn
from agronomist.server.problems import documented
from agronomist.server.service import Service, Serving
from agronomist.server.uploads import SURVEY_PHOTOS

router = APIRouter(tags=["server"])


@router.get("/healthz")
async def health() -> Health:
    """Answers once the encoders and the library are loaded, however busy they are."""
    return Health(version=__version__)


@router.get("/metrics", dependencies=[Depends(user)], response_class=PlainTextResponse)
def metrics(service: Serving) -> Response:
    return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)


@router.get("/v1/me", openapi_extra={"security": [{}]})
async def me(caller: Anyone, service: Serving) -> Me:
    """The caller's rights and the server's limits. It needs no token."""
    return _me(caller, service)


@router.post("/v1/session", responses=documented(413))
async def sign_in(body: SignIn, request: Request, response: Response, service: Serving) -> Me:
    """Keep a token in cookies, where scripts cannot read it, so that a page's pictures load too."""
    token = body.token.strip()
    if (caller := holder_of(token, service.config)) is None:
        raise token_needed()
    if service.config.has_tokens:
        secure = request.headers.get("origin", request.url.scheme).startswith("https")
        start_session(response, token, secure=secure, remember=body.remember)
    return _me(caller, service)


@router.delete("/v1/session", status_code=204)
async def sign_out(response: Response) -> None:
    end_session(response)


def _me(caller: Caller | None, service: Service) -> Me:
    config = service.config
    return Me(
        role=caller.role if caller else None,
        name=caller.name if caller else None,
        account=hashlib.sha256(str(caller.identity).encode()).hexdigest()[:32] if caller else None,
        tokens_required=config.has_tokens,
        fetch_allowed=config.allow_fetch,
        language_model=bool(service.agronomist.settings.model),
        rationales=config.rationales is not None,
        comparisons=service.comparisons is not None,
        limits=Limits(
            upload_bytes=config.upload_bytes,
            megapixels=config.max_megapixels,
            photos=MAX_PHOTOS,
            survey_photos=SURVEY_PHOTOS,
            question_characters=MAX_QUESTION_CHARACTERS,
            follow_ups=MAX_FOLLOW_UPS,
            queue=config.queue,
            keep_days=config.keep_days,
        ),
        case_subjects=[name for name, field in case_fields().items() if field.attribute in SUBJECTS],
        version=__version__,
    )
