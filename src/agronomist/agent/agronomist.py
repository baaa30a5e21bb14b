"""The `Agronomist`, which assesses cases. `_run` is one case from top to bottom."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agronomist.agent.answers import answer
from agronomist.agent.conversation import Conversation, Turn
from agronomist.agent.decide import decide
from agronomist.agent.diagnosis import Diagnosis, diagnose
from agronomist.agent.first_aid import first_aid
from agronomist.agent.flows import Flow, choose_flow
from agronomist.agent.gather import Gathered, OnPlot, gather, intent_of, with_answer
from agronomist.agent.resources import Resources
from agronomist.agent.spraying import Spraying, plan, read_spraying, with_audit
from agronomist.agent.typed_facts import typed_facts
from agronomist.agent.understanding import open_questions, with_understanding
from agronomist.agent.verifier import check
from agronomist.agent.weighing.observing import (
    added_to,
    check_answers,
    crop_to_weigh,
    observed_in,
    of_this_crop,
    signs_in,
)
from agronomist.agent.weighing.outcome import unweighable, weighed
from agronomist.field import FieldContext
from agronomist.matching.match import match_photos
from agronomist.questions import Question
from agronomist.schema import Assessment, Card, Case, Findings, Intent, Treatment
from agronomist.schema.draft import Draft
from agronomist.schema.weighing import EarlierDiagnosis
from agronomist.vision.photos import Photo
from agronomist.wording import ENGLISH, Door, Message, Wording, say

if TYPE_CHECKING:
    from agronomist.agent.harness.tasks import Briefing
    from agronomist.agent.harness.workbench import Workbench
    from agronomist.agent.plots import Plots
    from agronomist.agent.survey import SurveyTotals
    from agronomist.models import Model
    from agronomist.schema.protocol import Step, Trace, Transcript
    from agronomist.schema.tools import ToolCall, ToolSpec

OnStep = Callable[[str], None]
Confirm = Callable[["ToolSpec", "ToolCall"], bool]


class _Stages:
    """Tells the caller as each stage of a run ends, and keeps the times for the trace."""

    def __init__(self, on_step: OnStep | None) -> None:
        self._on_step, self._began = on_step, time.monotonic()
        self.seconds: dict[str, float] = {}

    def end(self, stage: str) -> None:
        if stage not in self.seconds:
            self.seconds[stage] = round(time.monotonic() - self._began, 3)
            if self._on_step:
                self._on_step(stage)

    def end_gathering(self, intent: Intent) -> None:
        for stage in ("references", "context", *["treatment"] * (intent == "treatment")):
            self.end(stage)


class Agronomist(Resources):
    """Safe to share between threads. It follows anyone's changes to the library and registries."""

    def assess(
        self,
        case: Case,
        *,
        reviewed: str | None = None,
        on_step: OnStep | None = None,
        confirm: Confirm | None = None,
        wording: Wording | None = None,
        record: bool = True,
    ) -> Assessment:
        """Raises `InputError` for a file or value that cannot be read. Abstaining and declining are results.

        `on_step` hears `route`, `references`, `context`, `treatment` (when one is asked for), `compose` and
        `verify` as each ends. `confirm` is asked before a tool acts on the world; without it, none does.
        `reviewed` is the id of the condition that a reviewer gave the case. It takes the place of the
        photo's match, and of any condition that the case names. `wording` gives the door, and the language
        of an answer for which neither the case nor its question has one. A case with `plot`, and with
        photos or a condition, is added to the plot as a visit, unless `record` is false.
        """
        if urgent := first_aid(case.ask, case.crop, case.condition):
            return urgent
        label = self.card(reviewed) if reviewed else None
        if label:
            case = case.model_copy(update={"crop": label.crop, "condition": label.id})
        assessment = self._run(Conversation(case), Turn(), label, _Stages(on_step), confirm, wording)
        if record and not label:
            self._record_visit(case, assessment)
        return assessment

    def follow_up(
        self, case: Case, earlier: Sequence[Assessment], question: str, **options: Any
    ) -> Assessment:
        """Answer a further question on a case, from evidence gathered afresh. `earlier` is oldest first.

        The options are those of `reply`.
        """
        conversation = Conversation(case, list(earlier))
        self.reply(conversation, question, **options)
        return conversation.turns[-1]

    def reply(
        self,
        conversation: Conversation,
        question: str | None = None,
        facts: Mapping[str, Any] | None = None,
        *,
        reviewed: str | None = None,
        on_step: OnStep | None = None,
        confirm: Confirm | None = None,
        wording: Wording | None = None,
        record: bool = True,
    ) -> Assessment | None:
        """Answer a question, or the last one again with more facts, and add the turn to the conversation.

        None while the facts leave nothing to assess. The options are as for `assess`, though a question may
        ask about another condition than the reviewer's.
        """
        turn = replace(conversation)
        assessment = turn.first_aid(question) if question else None
        if not assessment:
            turn.case = turn.with_facts(added_to(turn.case, facts)) if facts else turn.case
            label, latest = self.card(reviewed) if reviewed else None, Turn(given=tuple(facts or ()))
            if question is not None:
                index, crop = self.card_index(), self.crop_named(turn.case.crop)
                read = index.read(question, has_photos=bool(turn.case.photos))
                turn.case, subject = turn.after(
                    read, label, self.cards(), index, crop=crop, given=latest.given
                )
                turn.case = of_this_crop(turn.case, turn.turns)
                latest = Turn(read, subject, latest.given)
            assessment = first_aid(turn.case.ask, turn.case.crop, turn.case.condition)
            if not assessment and turn.has_subject:
                assessment = self._run(turn, latest, label, _Stages(on_step), confirm, wording)
                if opens := not turn.turns or {"photos", "condition", "plot"} & set(facts or ()):
                    conversation.visit = turn.case
                if record and conversation.visit and (opens or {"signs", "tests"} & set(facts or ())):
                    self._record_visit(conversation.visit, assessment)
        conversation.case, conversation.said = turn.case, [*turn.said, *filter(None, [question])]
        conversation.turns = [*turn.turns, *filter(None, [assessment])]
        return assessment

    @property
    def plots(self) -> "Plots":
        """The home's plots, whoever owns them."""
        from agronomist.agent.plots import Plots

        return Plots(self, self.plot_store(), self.wording())

    def on_plot(self, case: Case, *, strict: bool = False) -> OnPlot:
        """The case with what its plot gives it, if it has one."""
        if not case.plot:
            return OnPlot(case)
        from agronomist.agent.plots.visits import on_plot

        return on_plot(self.plots, case, strict=strict)

    def with_targets(self, context: FieldContext, crop: str | None, country: str | None) -> FieldContext:
        """With what the registry lists each spray's product for, where an infection rule needs to know."""
        if not (context.sprays and context.weather):
            return context
        from agronomist.agent.spray_targets import SprayTargets

        targets = SprayTargets(self.registries, self.cards)
        return replace(context, sprays=targets.named(context.sprays, crop, country or self.settings.country))

    def _record_visit(self, case: Case, assessment: Assessment) -> None:
        if case.plot:
            from agronomist.agent.plots.visits import record_visit

            record_visit(self.plots, case, assessment)

    def _run(
        self,
        conversation: Conversation,
        latest: Turn,
        reviewed: Card | None,
        stages: "_Stages",
        confirm: Confirm | None,
        wording: Wording | None,
    ) -> Assessment:
        """One case: gather and weigh its evidence, choose its flow, decide, let a model add, verify, word."""
        # A bad setting, flow or tools file is refused before anything slow starts.
        flows, _, model = self.flows(), self.declarations(), self.model()
        check_answers(conversation.case)
        unweighed = self._gather(conversation, latest, reviewed, stages)
        weigh = partial(self._weigh_and_read_sprays, unweighed, conversation.turns)
        gathered, spraying = weigh()
        flow = choose_flow(flows, gathered.intent, gathered.question, gathered.likely_crop)
        wording = self._wording_in(conversation.language(latest.words or gathered.question), wording)
        if model is None:
            stages.end("references")

        transcripts: list[Transcript] = []
        with self._workbench(gathered, flow, confirm) as bench:
            draft_for = self._decider(gathered, spraying, flow, bench)
            draft = draft_for(gathered)
            if model and bench:
                briefing = self._briefing(flow, gathered, draft, conversation.turns, wording)
                draft, transcripts = self._consult(model, briefing, bench, draft_for, weigh, stages)
        stages.end_gathering(gathered.intent)
        draft = with_audit(draft, gathered, spraying, self.registries)
        draft = with_understanding(draft, gathered.typed, gathered.subject, wording.language)
        draft.produced_by = self.versions() | draft.produced_by
        proposed = self._with_models_words(draft, transcripts, gathered.question) if model else draft
        stages.end("compose")

        assessment = check(proposed, self.vocabulary(), wording).worded(wording)
        stages.end("verify")
        if self.settings.traces:
            about, calls = _trace_of(gathered, flow, bench, stages.seconds, wording.door)
            assessment.trace = self.traces.record(about, draft, calls, transcripts, assessment)
        return assessment

    def _gather(
        self, conversation: Conversation, latest: Turn, reviewed: Card | None, stages: "_Stages"
    ) -> Gathered:
        own, question = conversation.case, latest.words
        case, recorded, found = self.on_plot(own, strict=not (conversation.turns or reviewed))
        # A short reply is joined to the question that it completes, and the whole is read.
        if case.ask and (question is None or question.text != case.ask):
            question = self.card_index().read(case.ask, has_photos=bool(case.photos))
        typed = typed_facts(
            own, question, reply=latest.words, earlier=conversation.understood, given=latest.given
        )
        case = case.model_copy(update={"country": case.country or self.settings.country} | typed.values)
        # A plot's area and harvest do not ask for a treatment, as the case's own do.
        intent = intent_of(case.model_copy(update={"area": own.area, "harvest": own.harvest}), question)
        stages.end("route")
        named = self.cards().get(conversation.named or "")
        carried = reviewed or (latest.subject.named if latest.subject else named)
        gathered = gather(
            case,
            question,
            intent,
            self.settings,
            crop=self.crop_named(case.crop),
            index=self.card_index,
            diagnose=partial(
                self._diagnose, answering=conversation.matched or bool(case.signs or case.tests)
            ),
            carried=carried if isinstance(carried, Card) else None,
            reviewed=reviewed,
            typed=typed,
            subject=latest.subject,
            recorded=recorded,
        )
        context = self.with_targets(gathered.context, gathered.likely_crop, case.country)
        if found and gathered.diagnosis:
            from agronomist.agent.plots.visits import earlier_findings

            context = replace(context, findings=context.findings + earlier_findings(found, self.cards()))
        return replace(gathered, context=context, history=[EarlierDiagnosis(*one) for one in found])

    def _weigh_and_read_sprays(
        self, gathered: Gathered, earlier: Sequence[Assessment], sees: str = ""
    ) -> tuple[Gathered, Spraying]:
        """`sees` is what a model says that the photos show."""
        return read_spraying(self._weigh(gathered, earlier, sees), self.registries)

    def _weigh(self, gathered: Gathered, earlier: Sequence[Assessment], sees: str) -> Gathered:
        case = gathered.case
        has_subject = gathered.diagnosis or gathered.answer or case.signs or case.tests
        if gathered.reviewed or not has_subject:
            return gathered
        crop = crop_to_weigh(gathered, self.card_index)
        if not crop or not (key := self.key(crop)).cards:
            return unweighable(gathered, crop)
        observed = observed_in(gathered, key, self.card_index, earlier)
        after = weighed(gathered, key, replace(observed, model=signs_in(sees, key)), self.fitted_weights())
        if after.card == gathered.card or after.in_conflict or not after.question:
            return after
        if after.card is None or after.named != gathered.named:
            return replace(after, answer=None)
        return replace(after, answer=answer(after.question, self.card_index(), crop=crop, card=after.card))

    def _diagnose(self, photos: Sequence[Photo], crop: str | None, *, answering: bool) -> Diagnosis:
        matcher = self.matcher()
        # The encoders leave Python idle while they load, which is time enough to read the catalogues.
        if not self._loaded.get("catalogues"):
            self._loaded["catalogues"] = (None, True)
            threading.Thread(target=ENGLISH, args=(say("verdict-failed"), say("match-confirm"))).start()
        images = [photo.image for photo in photos]
        match = match_photos(
            images, crop, matcher, self.encoders, self.sightings.of(images) if answering else None
        )
        if match:
            self.sightings.keep(match.sighting(images, crop, self.encoders))
        return diagnose(photos, crop, match, matcher, self.library)

    def _wording_in(self, language: str | None, given: Wording | None) -> Wording:
        """The caller's wording gives the door, and the language if the case has none."""
        return self.wording(language or given.language, given.door) if given else self.wording(language)

    def _decider(
        self, gathered: Gathered, spraying: Spraying, flow: Flow, bench: "Workbench | None"
    ) -> Callable[[Gathered], Draft]:
        """Plans the treatment and calls the tools, once. The case can then be decided more than once."""
        planned = self._treatment(gathered, spraying, bench)
        of_tools = bench.run_flow(flow) if bench else Findings()
        chosen = self._chosen(gathered, flow, bench)
        if gathered.photos and self.encoders.tuned():
            of_tools.warnings.append(say("harness-tuned-encoder"))
        return partial(decide, flow=flow, planned=planned, of_tools=of_tools, chosen=chosen, cards=self.card)

    def _workbench(
        self, gathered: Gathered, flow: Flow, confirm: Confirm | None
    ) -> "AbstractContextManager[Workbench | None]":
        """None where no tool can be called, so that the code for tools is not even imported."""
        in_flow = any({flow.name, gathered.intent} & set(one.flows) for one in self.declarations())
        asked = self._may_choose(gathered, flow) or self._asks_a_registry_tool(gathered)
        if not (self.model() or flow.calls or in_flow or asked):
            return nullcontext()
        from agronomist.agent.harness.workbench import Workbench

        return closing(Workbench(self.toolbox(), gathered, self.vocabulary(), confirm))

    def _may_choose(self, gathered: Gathered, flow: Flow) -> bool:
        """A flow that its words chose has named its own tools, and only a registry answers on products."""
        if self.model() or flow.words or not gathered.question or gathered.intent == "treatment":
            return False
        return any(not one.registry for one in self.declarations())

    def _chosen(self, gathered: Gathered, flow: Flow, bench: "Workbench | None") -> Findings:
        if not (bench and gathered.question and self._may_choose(gathered, flow)):
            return Findings()
        answered = bool(gathered.answer and gathered.answer.findings.claims and not gathered.answer.reason)
        return bench.run_chosen(flow, gathered.question.text, answered=answered)

    def _asks_a_registry_tool(self, gathered: Gathered) -> bool:
        return gathered.intent == "treatment" and any(one.registry for one in self.declarations())

    def _treatment(
        self, gathered: Gathered, spraying: Spraying, bench: "Workbench | None"
    ) -> tuple[Treatment[Message], Findings]:
        if gathered.intent != "treatment":
            return Treatment[Message](), Findings()
        if asking := next(iter(open_questions(gathered.typed, gathered.subject)), None):
            return Treatment[Message](status="declined", reason="unclear", explanation=asking), Findings()
        if not bench or not self._asks_a_registry_tool(gathered):
            return plan(gathered, spraying, self.registries)
        from agronomist.agent.harness.tool_registry import plan_with_tools

        return plan_with_tools(self.settings.home, bench, gathered)

    def _briefing(
        self, flow: Flow, gathered: Gathered, draft: Draft, earlier: Sequence[Assessment], wording: Wording
    ) -> "Briefing":
        from agronomist.agent.harness.tasks import Briefing

        return Briefing(
            flow, gathered, draft, self.cards(), lambda one: self.matcher().count(one), earlier, wording
        )

    def _consult(
        self,
        model: "Model",
        briefing: "Briefing",
        bench: "Workbench",
        draft_for: Callable[[Gathered], Draft],
        weigh: Callable[[str], tuple[Gathered, Spraying]],
        stages: "_Stages",
    ) -> "tuple[Draft, list[Transcript]]":
        """The briefing's draft as the model's choice and the signs that it sees leave it, and its work."""
        from agronomist.agent.harness.second_opinion import with_models_choice, with_models_signs
        from agronomist.agent.harness.subagents import consult

        gathered, draft, calibration = briefing.gathered, briefing.draft, self.model_calibration()

        def redraft(diagnosis: Diagnosis) -> Draft:
            return draft_for(with_answer(replace(gathered, diagnosis=diagnosis), self.card_index))

        reported, seconds = partial(stages.end_gathering, gathered.intent), self.settings.model_timeout
        transcripts = consult(model, briefing, bench, self.library, self.card_index(), seconds, reported)
        if calibration:
            # A flow's tools were called about the matcher's condition, and may not be called twice.
            draft = with_models_choice(briefing, transcripts, calibration, None if bench.calls else redraft)
        return with_models_signs(draft, transcripts, lambda sees: draft_for(weigh(sees)[0])), transcripts

    def _with_models_words(
        self, draft: Draft, transcripts: "list[Transcript]", question: Question | None
    ) -> Draft:
        from agronomist.agent.harness.proposal import with_transcripts

        return with_transcripts(draft, transcripts, self.cards(), question)

    def replay(self, trace: "Trace") -> Assessment:
        """A trace's assessment, derived again from what it recorded. No model or tool is called."""
        from agronomist.agent.harness.replay import replay

        return replay(
            trace, self.cards(), self.vocabulary(), self.wording(trace.assessment.language, trace.door)
        )

    def survey(
        self, folder: Path | str, out: Path | str, *, crop: str | None = None, **options: Any
    ) -> "SurveyTotals":
        """Assess each photo below `folder` into a file, carrying on from what it holds. No model is asked.

        The options are those of `agronomist survey`, and `progress(done, total)`.
        """
        from agronomist.agent.survey import survey

        return survey(self.without_model(), folder, Path(out), crop=crop, **options)


def _trace_of(
    gathered: Gathered, flow: Flow, bench: "Workbench | None", seconds: dict[str, float], door: Door
) -> "tuple[dict[str, Any], Sequence[Step]]":
    """What a trace says about the run, with no secret in it, and the calls that its tools were given."""
    case = gathered.case.model_dump(mode="json", exclude_defaults=True, exclude={"photos"})
    case["photos"] = [photo.name for photo in gathered.photos]
    about: dict[str, Any] = {"flow": f"{flow.name}@{flow.version}", "stages": seconds, "door": door}
    about["case"], calls = (bench.toolbox.scrub(case), bench.calls) if bench else (case, [])
    return about, calls
