"""The entry point of a built app: the `invaders` command, for a player who may have no terminal."""

import contextlib
import io
import multiprocessing
import os
import shutil
import subprocess
import sys
import textwrap
import traceback

from game.shell.saves import profile

NEED_PYTHON = ("app", "edit", "new")
MAX_MESSAGE_LENGTH = 1500
# MessageBox flags: the error or the information icon, in front of other windows.
WINDOWS_FAILURE = 0x10010
WINDOWS_NOTE = 0x10040


def launch(name: str, title: str) -> None:
    profile.product = name
    # A worker of `simulate --runs` is this same program, started again.
    multiprocessing.freeze_support()
    sys.exit(run(name, title, sys.argv[1:]))


def run(name: str, title: str, words: list[str]) -> int:
    """Run the command and return its exit status. With no terminal, its output goes to a message box."""
    # A file dropped on the program's icon arrives as one absolute path. Other words are commands.
    is_dropped = len(words) == 1 and os.path.isabs(words[0])
    is_clicked = is_dropped or not words
    if is_dropped:
        words = ["replay" if words[0].lower().endswith(".replay") else "install", *words]
    # On Windows, the app has no streams unless it is given pipes.
    if sys.stdout is not None and sys.stderr is not None and (sys.stderr.isatty() or not is_clicked):
        return _command(name, words)
    said = io.StringIO()
    warned = io.StringIO()
    with contextlib.redirect_stdout(said), contextlib.redirect_stderr(warned):
        status = _command(name, words)
    with contextlib.suppress(OSError):
        print(said.getvalue(), end="", flush=True)
        print(warned.getvalue(), end="", file=sys.stderr, flush=True)
    # After a clean exit, the window has already shown the notices.
    if message := (warned if status else said).getvalue().strip():
        show(title, message[-MAX_MESSAGE_LENGTH:], has_failed=status != 0)
    return status


def _command(name: str, words: list[str]) -> int:
    try:
        from game.cli.main import main

        main.commands = {key: each for key, each in main.commands.items() if key not in NEED_PYTHON}
        main(words, prog_name=name)
    except SystemExit as ending:
        if not isinstance(ending.code, str):
            return ending.code or 0
        print(ending.code, file=sys.stderr)
    except Exception:
        print(f"Sorry, the game crashed.\n{traceback.format_exc()}", file=sys.stderr)
    return 1


def show(title: str, message: str, has_failed: bool) -> None:
    """Show a message in the system's own message box, which needs no OpenGL."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(
            None, message, title, WINDOWS_FAILURE if has_failed else WINDOWS_NOTE
        )
    else:
        # The system's programs must not load the app's libraries.
        environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        for command in message_boxes(title, message, has_failed):
            if shutil.which(command[0]):
                subprocess.run(command, env=environment, capture_output=True)
                return


def message_boxes(title: str, message: str, has_failed: bool) -> list[list[str]]:
    """Commands for macOS, GNOME, KDE and X11. Texts are arguments, so none is read as a script or markup."""
    script = ("on run words_", "display alert (item 1 of words_) message (item 2 of words_)", "end run")
    markup = f"<qt><p style='white-space: pre-wrap'>{message.replace('&', '&amp;').replace('<', '&lt;')}</p>"
    lines = [textwrap.fill(line, 100, break_long_words=False) for line in (title, "", *message.splitlines())]
    return [
        ["osascript", *(word for line in script for word in ("-e", line)), "--", title, message],
        [
            "zenity",
            "--error" if has_failed else "--info",
            "--no-markup",
            f"--title={title}",
            f"--text={message}",
        ],
        ["kdialog", f"--title={title}", "--error" if has_failed else "--msgbox", markup],
        ["xmessage", "-center", "-title", title, "-default", "okay", "\n".join(lines)],
    ]
