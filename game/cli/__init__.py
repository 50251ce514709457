"""The command line. Only the command that opens the window loads pygame."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from types import ModuleType

from game import __version__
from game.cli.usage import translate_argparse
from game.engine.phrase import reworded
from game.language import _, speak, system_language
from game.storage.files import BadFile
from game.storage.records import read_match


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0 done, 1 bad file. Bad usage exits with 2."""
    has_console = sys.stderr is not None
    _mend_streams()
    speak(system_language())
    translate_argparse()
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        if not words:
            return _open_window(None, None, has_console=has_console)
        commands = _commands()
        # By hand, because argparse cannot have both subcommands and an optional FILE in first place.
        if words[0] in commands:
            command = commands[words[0]]
            parser = argparse.ArgumentParser(prog=f"grumblebox {words[0]}", description=_(command.PURPOSE))
            command.add_arguments(parser)
            with _reader_may_stop():
                command.run(parser.parse_intermixed_args(words[1:]))
            return 0
        parser = _window_parser()
        if len(words) > 1 and not words[0].startswith("-") and not words[1].startswith("-"):
            unknown = _("unknown command {word!r}; the commands are {commands}")
            parser.error(unknown.format(word=words[0], commands=", ".join(commands)))
        return _open_window(**vars(parser.parse_args(words)), has_console=has_console)
    except BadFile as error:
        for cause in error.causes:
            print(f"{error.path}: {reworded(cause, _)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _commands() -> dict[str, ModuleType]:
    """Loaded late, so that a plain start opens its window sooner."""
    from game.cli import check, judge, replay, simulate

    return {"replay": replay, "check": check, "simulate": simulate, "judge": judge}


def _window_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:<10}{_(command.PURPOSE)}" for name, command in _commands().items())
    parser = argparse.ArgumentParser(
        prog="grumblebox",
        usage="%(prog)s [--host ADDRESS] [FILE]\n       %(prog)s COMMAND ...",
        description=_("Two family games at one screen: GrumbleStone and Gruble."),
        epilog=_("commands:") + f"\n{commands}\n\n" + _("GRUMBLEBOX_HOME moves saves and settings to another folder."),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help=_("a game record to open; play goes on in a copy")
    )
    parser.add_argument("--host", metavar="ADDRESS", type=_address, help=_("the address on which phones are served"))
    parser.add_argument("--version", action="version", version=f"grumblebox {__version__}")
    return parser


def _address(text: str) -> str:
    with suppress(ValueError):
        if not (address := ip_address("127.0.0.1" if text == "localhost" else text)).is_unspecified:
            return str(address)
    problem = _("{text!r} is not one address of this computer, such as 192.168.1.20")
    raise argparse.ArgumentTypeError(problem.format(text=text))


def _open_window(file: Path | None, host: str | None, *, has_console: bool) -> int:
    # With no console, only the window can say what is wrong with the file.
    game = read_match(file) if file and has_console else file
    from game.ui.launch import run

    return run(game, host)


@contextmanager
def _reader_may_stop() -> Iterator[None]:
    """Output piped to `head` is not read to the end, and that is no error."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno != errno.EPIPE and (sys.platform, error.errno) != ("win32", errno.EINVAL):
            raise
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _mend_streams() -> None:
    """A windowed Windows build has no streams, and a console may lack the letters of a player's name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
