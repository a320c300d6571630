"""Where qtcards starts on Windows and macOS, whose programs are not a Python that takes arguments."""

import io
import multiprocessing
import sys


def main() -> int:
    # From now on, other processes are started as this program with a flag.
    vars(sys).setdefault("frozen", True)
    multiprocessing.freeze_support()  # For plugins that start processes of their own.
    from qtcards.thinking import THINK_FLAG

    if sys.argv[1:] == [THINK_FLAG]:
        from qtcards.thinking.worker import serve

        serve()

    from qtcards import cli  # Only now, since the thinking process does without it.

    if sys.stderr:
        return cli.main()
    # Started by a double click, so a complaint about the file has no console to go to.
    sys.stderr = complaints = io.StringIO()
    status = cli.main()
    if sys.platform == "win32" and status:
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, complaints.getvalue(), "qtcards", error_icon)
    return status


if __name__ == "__main__":
    sys.exit(main())
