"""The list of commands."""

import sys
from functools import cache
from typing import Annotated

import typer

from agronomist.cli.assess import assess
from agronomist.cli.language import speak, start_afresh, words
from agronomist.cli.output import plain
from agronomist.schema import AgronomistError, InputError
from agronomist.wording import say


def assess_app() -> typer.Typer:
    """With `assess` alone, since Typer builds every command that it is given before it runs one."""
    app = typer.Typer(
        help="Crop diagnosis from a photo: cited, calibrated and abstaining when unsure.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(_before_any_command)
    app.command()(assess)
    return app


@cache
def whole_app() -> typer.Typer:
    from agronomist.cli import (
        chat,
        dataset,
        evaluate,
        library,
        library_install,
        mcp,
        plot,
        registry,
        risk,
        schema,
        serve,
        sprays,
        survey,
        trace,
        train,
    )

    app = assess_app()
    commands = (chat.chat, survey.survey, risk.risk, serve.serve, mcp.mcp, schema.schema)
    for command in (*commands, train.train, train.merge):
        app.command()(command)
    for command in (library_install.catalogue, library_install.install):
        library.app.command()(command)
    groups = {"library": library, "registry": registry, "dataset": dataset, "eval": evaluate, "trace": trace}
    for name, group in ({"plot": plot, "sprays": sprays} | groups).items():
        app.add_typer(group.app, name=name)
    return app


def run(app: typer.Typer) -> None:
    try:
        app()
    except AgronomistError as error:
        print(*plain(words(say("view-error", text=error))).split(), file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)


def _before_any_command(
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The language of messages, such as sw.")
    ] = None,
) -> None:
    start_afresh()
    speak(language)
