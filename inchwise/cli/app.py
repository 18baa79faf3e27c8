"""The ``inchwise`` command."""

import gc
import os
import sys
from importlib import import_module

import typer

# In the order that the help lists them.
COMMANDS = (
    *("site", "serve", "list", "show", "generate", "check", "where", "measure", "ask", "score"),
    *("draw", "pack", "import", "export", "read", "new", "schema"),
)


def app_for(command: str | None = None) -> typer.Typer:
    """The command line. Given a command, only its module is loaded, which starts sooner."""
    app = typer.Typer(
        help="Generate, check, referee and print setups for tabletop wargames.",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    group = typer.Typer()
    for name in [command] if command in COMMANDS else COMMANDS:
        in_python = f"{name}_" if name in ("import", "list") else name
        group.command(name)(getattr(import_module(f"inchwise.cli.{in_python}"), in_python))
    app.add_typer(group)
    return app


def main() -> None:
    # Importing and checking make many objects and few cycles, so collecting often only slows them.
    gc.set_threshold(100_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that go unused
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # it would search every package for some
    try:
        _run()
    except KeyboardInterrupt:  # while still importing
        sys.exit(130)
    finally:
        gc.freeze()  # spares a last collection on the way out


def _run() -> None:
    from inchwise.cli.terminal import NO, UNUSABLE, complaints, run_quietly, warn
    from scenarios.text import InputError, NoSetupError

    with run_quietly():
        try:
            app_for(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="inchwise")
        except (InputError, NoSetupError) as error:
            warn(*complaints(error))
            sys.exit(UNUSABLE if isinstance(error, InputError) else NO)
