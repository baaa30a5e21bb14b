"""What is kept of a played turn."""

import hashlib

from agronomist.datasets.output import Output
from agronomist.datasets.trajectories.rows import (
    Conversation,
    Exchange,
)
from agronomist.datasets.trajectories.stage import Played
from agronomist.models import render_messages


def exchange_of(question: str, phrasing: str, played: Played) -> Exchange:
    final = played.trace.assessment
    return Exchange(
        question=question,
        phrasing=phrasing,
        status=final.status,
        reason=final.reason or "",
        treatment=final.treatment.status,
        summary=final.summary,
        warnings=final.warnings,
    )


def conversations_of(turn: int, played: Played, output: Output) -> list[Conversation]:
    images = {}
    for name, jpeg in played.pictures.items():
        images[name] = f"images/{hashlib.sha256(jpeg).hexdigest()[:16]}.jpg"
        if not (output.folder / images[name]).exists():
            output.write_bytes(images[name], jpeg)
    # Timings would make two builds of one seed differ. Whole cards would make rows ten times the size.
    left_out = {"steps": {"__all__": {"seconds", "found"}}}
    return [
        Conversation(
            turn=turn,
            role=transcript.task.role,
            messages=render_messages(transcript.task, transcript.steps),
            images=[images[name] for name in transcript.task.pictures],
            transcript=transcript.model_dump_json(exclude=left_out, exclude_defaults=True),
        )
        for transcript in played.trace.transcripts
    ]
