"""Runs a script for Vivarium: start.py SCRIPT [FOLDER...], where the folders hold modules."""

import os
import runpy
import sys
import traceback

import golly
from golly import _link
from golly._text import _

HERE = os.path.dirname(os.path.abspath(__file__))


def hide_own_frames(report: traceback.TracebackException) -> None:
    own = (__file__, os.path.join(HERE, "golly", ""), "<frozen ", runpy.__file__)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(own)]
    for earlier in filter(None, (report.__cause__, report.__context__)):
        hide_own_frames(earlier)


def describe(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    hide_own_frames(report)
    return "".join(report.format()).replace(os.path.join(HERE, ""), "").rstrip()


def run(script: str) -> str:
    """Returns what went wrong, if anything did."""
    try:
        try:
            os.chdir(os.path.dirname(script))
            # Golly's scripts may use these two without importing them.
            runpy.run_path(script, {"golly": golly, "sys": sys}, "__main__")
        finally:
            golly.update()
    except KeyboardInterrupt:
        _link.call("stopped")
    except SystemExit as error:
        if isinstance(error.code, int) and error.code != 0:
            return _("The script exited with status {code}").format(code=int(error.code))
        return str(error.code or "")
    except BaseException as error:
        return describe(error)
    return ""


def main() -> None:
    script, *folders = sys.argv[1:]
    sys.argv = [script]
    # Any other glife comes before the one in this folder, where the clipboard's script is too.
    beside = {os.path.dirname(script)} - {HERE}
    sys.path[:] = [*beside, *folders, *sys.path[1:], HERE]
    failure = run(script)
    if failure:
        _link.call("failed", (), failure)


if __name__ == "__main__":
    main()
