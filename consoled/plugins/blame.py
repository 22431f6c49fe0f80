"""A game's error as its author needs it: which of their lines, and what is wrong."""

import signal
from contextlib import suppress
from pathlib import Path
from traceback import StackSummary, TracebackException, walk_tb

from consoled.engine.mistakes import AuthorError, advise

from .guarded import GameCrashError

_CONSOLE = Path(__file__).parents[1]
_LONGEST = 600


def pass_on_ctrl_c(error: BaseException | None) -> None:
    """In a command, it is the user's. The daemon handles Ctrl-C itself, so there it can only be the game's."""
    if isinstance(error, KeyboardInterrupt) and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        raise error from None


class Blame:
    def __init__(self, error: BaseException, file: Path | None = None) -> None:
        """`file` is named when no line of the game's is on the stack."""
        with suppress(Exception):  # it reads the game's own objects, which may be anything
            if not hasattr(error, "__notes__"):
                advise(error)
        self._report = TracebackException.from_exception(error, lookup_lines=False)
        self._notes = " ".join(map(str, getattr(error, "__notes__", ())))
        self._kind = "" if isinstance(error, AuthorError) else f"{type(error).__name__}: "
        self._message = str(self._report)
        places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        theirs = [(Path(name), line) for name, line in places if not _is_ours(name)]
        # The deepest line in the game's own folder, not in a library that it called.
        theirs = [(path, line) for path, line in theirs if path.is_relative_to(theirs[0][0].parent)]
        self._file: Path | None = theirs[-1][0] if theirs else file
        self._line = theirs[-1][1] if theirs else None
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            self._file, self._line, self._message = Path(error.filename), error.lineno, error.msg
        elif isinstance(error, AuthorError) and error.code:
            self._file, self._line = Path(error.code.co_filename), error.code.co_firstlineno
        elif isinstance(error, SystemExit):
            self._message = "a game must not exit. To end the match, call self.finish()."

    @classmethod
    def of(cls, crash: GameCrashError, file: Path | None = None) -> "Blame":
        pass_on_ctrl_c(crash.__cause__)
        return cls(crash.__cause__ or crash, file)

    @property
    def summary(self) -> str:
        """One line, such as `snake.py, line 12: NameError: name 'x' is not defined`."""
        place = f"{self._file.name}{f', line {self._line}' if self._line else ''}: " if self._file else ""
        message = (self._kind + self._message[:_LONGEST]).removesuffix(": ")
        return " ".join(f"{place}{message}{self._notes and '. '}{self._notes}".split())

    @property
    def traceback(self) -> str:
        """Without the console's frames above the game's, or the watch's below."""
        frames = list(self._report.stack)
        theirs = [place for place, frame in enumerate(frames) if not _is_ours(frame.filename)]
        frames = frames[theirs[0] :] if theirs else []
        watch = str(Path(__file__).with_name("watch.py"))
        self._report.stack = StackSummary.from_list([frame for frame in frames if frame.filename != watch])
        return "".join(self._report.format()).rstrip()


def _is_ours(filename: str) -> bool:
    path = Path(filename)
    if filename.startswith("<") or "importlib" in path.parts[-3:-1]:
        return True
    return path.is_relative_to(_CONSOLE) and not path.is_relative_to(_CONSOLE / "games")
