"""What the API takes and returns as JSON, beyond the open contract in `schema`."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import AliasChoices, ConfigDict, Discriminator, Field, StringConstraints, Tag

from agronomist.library.deciding import Decision
from agronomist.library.proposal_history import Fate
from agronomist.library.store import Coverage
from agronomist.library.withdrawing import Withdrawal
from agronomist.records.cases import CaseReview, Consent, Dispute, Name, Note, Turn, Waiting
from agronomist.schema import (
    Assessment,
    Candidate,
    Card,
    ConditionId,
    PracticeCard,
    Record,
    Reference,
    Status,
)
from agronomist.schema.case import MAX_ANSWERS, MAX_QUESTION_CHARACTERS
from agronomist.schema.weighing import SignAnswer, TestResult
from agronomist.wording import Message

Role = Literal["user", "reviewer"]


class Sent(Record):
    """A request's body. FastAPI would build a deferred model at its first use, with a warning."""

    model_config = ConfigDict(defer_build=False)


class Problem(Record):
    code: str
    """For programs and translations: `bad_input`, `too_large`, `busy`, …"""
    detail: str
    """One line in English: the cause and the remedy."""
    message: Message
    """The `code` and `args` behind that line."""
    labels: list[str] = []
    """Only with `two_labels`: the conditions that the photo is already approved as."""


class Health(Record):
    status: Literal["ok"] = "ok"
    version: str


class Limits(Record):
    upload_bytes: int
    megapixels: int
    photos: int
    survey_photos: int
    question_characters: int
    follow_ups: int
    queue: int
    keep_days: float


class Me(Record):
    role: Role | None
    """Null until a token is given, on a server that needs one."""
    name: str | None
    """The token's name. Where it is null, a change to the library must say who it is `by`."""
    account: str | None
    """The same for as long as the caller owns the same cases. A device keeps people's data apart by it."""
    tokens_required: bool
    fetch_allowed: bool
    language_model: bool
    rationales: bool
    comparisons: bool
    limits: Limits
    case_subjects: list[str]
    """The form fields of which any one is enough to open a case."""
    version: str


class SignIn(Sent):
    token: str = Field(max_length=500)
    remember: bool = False
    """Keep the cookies for 90 days, and not only until the browser closes."""


class FollowUp(Sent):
    question: (
        Annotated[
            str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_QUESTION_CHARACTERS)
        ]
        | None
    ) = Field(default=None, validation_alias=AliasChoices("question", "ask"))
    signs: dict[Name, SignAnswer] = Field(default={}, max_length=MAX_ANSWERS)
    """Answers to the last turn's `questions`, by id. They add to the case's earlier ones."""
    tests: dict[Name, TestResult] = Field(default={}, max_length=MAX_ANSWERS)
    """Test results, by condition or pathogen."""


class CaseDecision(Sent):
    decision: Literal["confirm", "correct", "dismiss"]
    condition_id: ConditionId | None = None
    """Needed to correct. To confirm, it is the case's `label`, or else the first candidate."""
    photos: list[Annotated[int, Field(ge=0)]] | None = None
    """The photos that may become references. Default: the last review's, or those that the verdict used."""
    revision: int | None = None
    """That of the case which the reviewer read."""
    both_labels: bool = False
    """Approve a photo although it is already approved under another label."""
    note: Note = ""
    by: Name | None = None


class TurnView(Turn):
    overruled: bool
    """It rests on another condition than the reviewer's label, so its `treatment` has been emptied."""
    outdated: bool
    """Details were added to the case since, so its `treatment` has been emptied."""


class Label(Record):
    condition_id: ConditionId
    name: str


class CaseSummary(Record):
    id: str
    created_at: dt.datetime
    expires_at: dt.datetime | None
    question: str | None
    crop: str | None
    status: Status
    reason: str | None
    summary: str
    """This, `status` and `reason` are those of the case's `verdict`, or else of its first answer."""
    condition_id: ConditionId | None
    """The reviewer's label, or else the diagnosis."""
    name: str | None
    named_condition: ConditionId | None
    """The condition that the user named."""
    plot: str | None
    photos: list[str]
    waiting: Waiting | None
    reviewed: bool


class DeletedCase(Record):
    withdrawn: list[str]
    """The ids of the references that were erased with the case."""
    kept: list[str]
    """The ids of those that stay in the library."""


class CaseView(Record):
    id: str
    mine: bool
    """Whether the caller may send it to the reviewers and share its photos."""
    revision: int
    """Rises each time that it is sent or decided. A decision quotes it."""
    created_at: dt.datetime
    expires_at: dt.datetime | None
    """Null while it waits for review."""
    photos: list[str]
    """Their URLs, in the order of the first assessment's `photos`."""
    stated_crop: str | None
    plot: str | None
    """The id of its plot, for its owner alone."""
    has_weather: bool
    details: dict[str, str | int]
    """The day, plot and details for a treatment that were entered, and the name of each field file."""
    turns: list[TurnView]
    """The first assessment, then each follow-up."""
    waiting: Waiting | None
    """Why it is in the review queue."""
    dispute: Dispute | None
    consent: Consent | None
    review: CaseReview | None
    label: Label | None
    """The condition that the reviewers gave it."""
    verdict: Assessment | None
    """The first question answered again on that label, where the first answer did not rest on it."""
    references: list[str]
    """The ids of the references made from its photos."""


class HeatMap(Record):
    condition_id: str
    grid: list[list[float]]
    """Rows from the top, over the whole frame; 1 is where the photo drove the match most."""


class ChartHour(Record):
    time: str
    """The field's local time, as `2025-06-01T14:00`."""
    temperature: float | None
    humidity: float | None
    rain: float | None
    wet: bool | None
    risk: list[str]
    """The rules that this hour helped to trigger."""


class ChartRule(Record):
    rule: str
    name: str
    disease: str
    level: Literal["high", "low", "unknown"]
    criteria: str


class WeatherChart(Record):
    source: str
    daily: bool
    """The file had a reading for each day, so `hours` has too."""
    hours: list[ChartHour]
    rules: list[ChartRule]


class Survey(Record):
    statuses: dict[str, int]
    conditions: dict[str, int]
    """Of the diagnosed photos."""
    assessments: list[Assessment]


class CropCoverage(Record):
    id: str
    name: str
    references: int
    """Approved reference photos. With none, a photo of this crop is not diagnosed."""
    conditions: int
    has_risk_rules: bool


class CropConditions(Record):
    crop: str
    name: str
    conditions: list[Coverage]


class CardSummary(Record):
    id: str
    crop: str
    name: str
    kind: str
    """A condition's kind, or `practice`."""
    standing: str
    in_force: bool
    pending: bool


def _card_type(card: object) -> str:
    """Chosen first, so that a mistake is reported against the one type that was meant."""
    is_practice = "topic" in card if isinstance(card, dict) else isinstance(card, PracticeCard)
    return "practice" if is_practice else "condition"


class CardProposal(Sent):
    card: Annotated[
        Annotated[Card, Tag("condition")] | Annotated[PracticeCard, Tag("practice")],
        Discriminator(_card_type),
    ]
    based_on: str | None = Field(default=None, max_length=100)
    """The `version` of the card that was edited."""
    by: Name | None = None


class Doubt(Record):
    field: str
    kind: Literal["word", "amount"]
    text: str


class PendingCard(Record):
    card: Card | PracticeCard
    change: int
    """Its number in the change log. A sign-off quotes it."""
    by: str
    at: str
    doubts: list[Doubt]
    """The words and amounts that the reviewer must look at."""


class CardView(Record):
    id: str
    card: Card | PracticeCard | None
    """The one in force."""
    version: str
    """Of the one in force, or empty. An edit quotes it as `based_on`."""
    standing: str | None
    pending: PendingCard | None
    rejected: Fate | None = None
    """The latest proposal for it, if that was rejected."""
    withdrawal: Withdrawal | None = None
    """What withdrawing it would take away."""
    withdrawn: Card | PracticeCard | None = None
    """The shipped card that was withdrawn here, and can be restored."""


class CardDecision(Sent):
    decision: Literal["approve", "reject"]
    change: int
    """That of the proposal which the reviewer read."""
    note: Note = ""
    by: Name | None = None


class CardWithdrawal(Sent):
    based_on: str = Field(max_length=100)
    """The `version` of the card which the reviewer read."""
    note: Note = ""
    by: Name | None = None


class Signature(Sent):
    by: Name | None = None


class ReferenceView(Reference):
    photo: str | None
    """Its URL, where the library holds the picture."""


class ReferenceDecision(Sent):
    decision: Decision
    """`confirm` and `reject` are for what is pending, and `remove` for what is approved."""
    condition_id: ConditionId | None = None
    note: Note = ""
    both_labels: bool = False
    """Approve it although the same photo is already approved under another label."""
    by: Name | None = None


class QueuedCase(Record):
    id: str
    revision: int
    created_at: dt.datetime
    waiting: Waiting
    status: Status
    reason: str | None
    summary: str
    crop: str | None
    stated_crop: str | None
    """As its owner gave it, whatever the photo seemed to show."""
    question: str | None
    candidates: list[Candidate]
    label: Label | None
    """From an earlier review, which is now disputed."""
    photos: list[str]
    dispute: Dispute | None
    consent: Consent | None


class DecidedCase(Record):
    id: str
    stated_crop: str | None
    question: str | None
    label: Label | None
    review: CaseReview
    photos: list[str]


class DecidedCases(Record):
    cases: list[DecidedCase]
    """The latest decision first."""
    total: int


class QueueTotals(Record):
    cases: int
    references: int
    cards: int


class ReviewQueue(Record):
    cases: list[QueuedCase]
    """Disputed first, then the oldest."""
    references: list[ReferenceView]
    cards: list[CardView]
    totals: QueueTotals
    pending_by_crop: dict[str, int]
    """How many references of each crop wait."""


class InstallRequest(Sent):
    crop: Name
    dry_run: bool = False
    """Only find what would be downloaded."""
    allow_worse: bool = False
    """Install it although another crop gets worse."""
    by: Name | None = None
