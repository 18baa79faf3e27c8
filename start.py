"""Run Inchwise from a checkout, on any system with Python 3.11 or later.

    python start.py COMMAND ...    any inchwise command
    python start.py test ...       the tests; further words go to pytest

The first run installs what is needed into .venv beside this file, and nowhere else.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PACKAGES = ("geometry", "scenarios", "plots", "inchwise")
OLDEST = (3, 11)


def set_up(testing: bool) -> None:
    """Install, unless that was done for this folder and these dependencies."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()[:16]
    stamps = [VENV / f"ready-{wanted}{ending}" for ending in ("-test", "")]
    if PYTHON.exists() and (stamps[0].exists() or (stamps[1].exists() and not testing)):
        return
    print(f"Setting up in {VENV}. This takes a minute, once.", file=sys.stderr)
    if not any(VENV.glob("ready-*")) or not PYTHON.exists():
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not make {VENV}: {error}\nOn Debian or Ubuntu, install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-e", ".[test]" if testing else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Installing failed. The first run needs the internet.")
    # pip compiles what it installs, but not the checkout that it links to.
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", *PACKAGES], cwd=ROOT)
    stamps[0 if testing else 1].touch()


def main() -> int:
    if sys.version_info < OLDEST:
        sys.exit("Inchwise needs Python 3.11 or later.")
    words = sys.argv[1:]
    testing = words[:1] == ["test"]
    set_up(testing)
    if testing:
        workers = str(min(os.cpu_count() or 1, 4))
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", workers, *words[1:]], cwd=ROOT)
    # -P keeps a user's own scenarios or plots folder from hiding Inchwise's.
    return subprocess.call([str(PYTHON), "-P", "-m", "inchwise", *words])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
