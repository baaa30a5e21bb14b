"""Bringing the package's cards and starter references into a library, and keeping them current."""

import hashlib
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from agronomist.library.card_changes import with_correction
from agronomist.library.cards import SHIPPED, shipped_cards
from agronomist.library.database import (
    PACKAGE,
    Database,
    amend_change,
    get_meta,
    log_change,
    new_revision,
    set_meta,
)
from agronomist.library.filing import refile
from agronomist.library.pack import read_pack
from agronomist.library.records import card_rows, put_card, put_content, put_entry, select_cards, state_of
from agronomist.library.signs import SIGN_FILES
from agronomist.library.withdrawing import withdrawn_cards
from agronomist.schema import Card, PracticeCard

STARTER = Path(__file__).parent / "data" / "starter.pack"
SHARE_ALIKE = STARTER.with_name("starter-plantvillage.pack")
"""Apart from the rest, since what is made from PlantVillage keeps its licence."""
PACKS = (STARTER, SHARE_ALIKE)
_CROP_NAMES = STARTER.with_name("crops.txt")


def install_starter(database: Database, *, references: bool) -> None:
    """Does nothing unless the package's files differ from those last installed."""
    steps = [
        (
            "shipped_cards",
            _digest(sorted([*SHIPPED.glob("*.toml"), *SIGN_FILES.glob("*.toml")])),
            _install_cards,
        ),
        ("crop_names", _digest([_CROP_NAMES]), refile),
    ]
    if references:
        steps.append(("starter", _digest(PACKS), _install_references))
    for key, digest, install in steps:
        with database.reading() as db:
            if get_meta(db, key) == digest:
                continue
        with database.writing() as db:
            if get_meta(db, key) != digest:
                install(db)
                set_meta(db, key, digest)
                new_revision(db)


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as stream:
            hashlib.file_digest(stream, lambda: digest)
    return digest.hexdigest()


def _install_cards(db: sqlite3.Connection) -> None:
    # A card that a release no longer ships stays, since a user's references may rest on it.
    cards = shipped_cards()
    shipped: list[Card | PracticeCard] = [*cards.condition, *cards.practice]
    before, withdrawn = select_cards(db, "shipped"), withdrawn_cards(db)
    shipped = [card for card in shipped if card.id not in withdrawn]
    for card in shipped:
        put_card(db, card, "shipped", None)
    if corrected := [(before[card.id], card) for card in shipped if before.get(card.id, card) != card]:
        _correct_edited_cards(db, corrected)


def _correct_edited_cards(
    db: sqlite3.Connection, corrected: list[tuple[Card | PracticeCard, Card | PracticeCard]]
) -> None:
    """An edited card hides the shipped one, so it would keep a mistake that the package has mended."""
    edits = [
        (row, mended)
        for old, new in corrected
        for row in card_rows(db, "approved", new.id) + card_rows(db, "pending", new.id)
        if type(row.card) is type(old) is type(new)
        and (mended := with_correction(row.card, old, new)) != row.card
    ]
    replaced = [old for old, _ in corrected] + [row.card for row, _ in edits if row.layer == "approved"]
    log_change(
        db,
        PACKAGE,
        "update cards",
        conditions=[new.id for _, new in corrected],
        cards=[card.model_dump(mode="json") for card in replaced],
    )
    for row, mended in edits:
        put_card(db, mended, row.layer, row.change, row.route, row.author)


def _install_references(db: sqlite3.Connection) -> None:
    unwanted, change = _emptied(db), log_change(db, PACKAGE, "install starter")
    added = 0
    for path in PACKS:
        with read_pack(path) as pack:
            for entry in pack.entries:
                condition, state = entry.reference.condition_id, state_of(db, entry.reference.id)
                if state is None and unwanted.isdisjoint((condition, condition.partition("/")[0])):
                    put_entry(db, entry, change, starter=True)
                    added += 1
                elif state not in (None, "removed"):
                    put_content(db, entry)
    amend_change(db, change, references=added)


def _emptied(db: sqlite3.Connection) -> set[str]:
    """The conditions and crops whose every starter reference a curator removed, and would remove again."""
    removed, kept = set[str](), set[str]()
    for condition, state in db.execute("SELECT DISTINCT condition_id, state FROM refs WHERE starter"):
        (removed if state == "removed" else kept).update((condition, condition.partition("/")[0]))
    return removed - kept
