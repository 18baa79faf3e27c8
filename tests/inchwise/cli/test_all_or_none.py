"""A command's files change together or not at all: on a failed write, a lock or a signal."""

import errno
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from inchwise.site.folder import write_site
from scenarios.schema.output_files import make_folder, remove_file, together, write_file
from scenarios.text import InputError

# Windows has no limit on a file's size, and cannot send a process the other signals.
POSIX = os.name == "posix"
STOPS = ["SIGINT", "SIGTERM", *["SIGHUP"] * POSIX]
COMMAND = "from inchwise.cli.app import main; main()"
THREE = ["generate", "ley-lines", "--bare", "--count", "3", "-o", "a.yaml"]
PACK = ["pack", "ley-lines", "--seed", "1", "-o", "club.pdf"]


def contents():
    return {p.as_posix(): p.is_file() and p.read_bytes() for p in Path().rglob("*")}


@pytest.fixture
def before(cli):
    for name in ("a-1.yaml", "a-3.yaml"):
        Path(name).write_text(f"the earlier {name}")
    return contents()


def python(program, *words):
    env = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[3])}
    command = [sys.executable, "-B", "-c", program, *words]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)


def signalled(name, step, call):
    """A program's opening, so that a real signal comes just after that call of os.STEP."""
    return f"""
import itertools, os, signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
real, calls = os.{step}, itertools.count(1)
def step(*given):
    real(*given)
    if next(calls) == {call}:
        signal.raise_signal(signal.{name})
os.{step} = step
"""


def lock(monkeypatch, is_locked):
    """As Windows refuses to move or replace a file that a viewer has open."""
    real = os.replace

    def replace(*paths):
        if any(is_locked(Path(path)) for path in paths):
            raise PermissionError(errno.EACCES, "Access is denied")
        real(*paths)

    monkeypatch.setattr(os, "replace", replace)


@pytest.mark.parametrize("name", STOPS)
@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_signal_part_way_leaves_the_earlier_files(before, name, step):
    run = python(signalled(name, step, 2) + COMMAND, *THREE)
    killed = -getattr(signal, name) if POSIX else 3
    assert (run.returncode, run.stderr.strip()) == (130 if name == "SIGINT" else killed, "")
    assert contents() == before


def test_a_signal_with_the_last_file_leaves_all_the_new_ones(before):
    assert python(signalled("SIGTERM", "replace", 3) + COMMAND, *THREE).returncode != 0
    starts = {name: content[:9] for name, content in contents().items()}
    assert starts == {f"a-{n}.yaml": b"format: 1" for n in (1, 2, 3)}


@pytest.mark.parametrize("locked", ["a-1.yaml", "a-3.yaml"])
def test_a_locked_file_is_named_and_the_others_are_put_back(cli, before, monkeypatch, locked):
    os.utime("a-1.yaml", (1000, 1000))
    lock(monkeypatch, lambda path: path.name == locked)
    run = cli(*THREE)
    assert run.status == 2 and f"{locked}: cannot be written: Access is denied. If" in run.err
    assert contents() == before and os.path.getmtime("a-1.yaml") == 1000


def test_a_file_that_cannot_be_put_back_is_named_with_its_copy(cli, before, monkeypatch):
    lock(monkeypatch, lambda _: Path("a-1.yaml").read_bytes() != before["a-1.yaml"])
    run = cli(*THREE)
    (copy,) = Path().glob(".inchwise-*")
    assert run.status == 2 and "a-2.yaml: cannot be written" in run.err
    assert "a-1.yaml: cannot be put back" in run.err
    assert copy.name in run.err and copy.read_bytes() == before["a-1.yaml"]


@pytest.mark.parametrize("locked", ["stale.yaml", "a-3.yaml", None])
def test_removals_and_new_folders_belong_to_the_set(before, monkeypatch, locked):
    Path("stale.yaml").write_text("stale")
    earlier = contents()
    lock(monkeypatch, lambda path: path.name == locked)

    @together()
    def change():
        make_folder(Path("new"))
        write_file(Path("new/b"), b"b")
        remove_file(Path("a-1.yaml"))
        remove_file(Path("stale.yaml"))
        write_file(Path("a-3.yaml"), b"a")

    if locked:
        with pytest.raises(InputError, match=f"{locked}: cannot be (written|removed)"):
            change()
        assert contents() == earlier
    else:
        change()
        assert contents() == {"new": False, "new/b": b"b", "a-3.yaml": b"a"}


def test_a_callers_handler_gets_its_signal_and_is_put_back(cli):
    program = """
from pathlib import Path
from scenarios.schema.output_files import together, write_file
def handlers():
    return [signal.getsignal(number) for number in signal.Signals]
signal.signal(signal.SIGINT, lambda *_: print("heard"))
earlier = handlers()
with together():
    write_file(Path("a"), b"a")
    write_file(Path("b"), b"b")
print(handlers() == earlier)
"""
    assert python(signalled("SIGINT", "replace", 1) + program).stdout == "heard\nTrue\n"
    assert contents() == {"a": b"a", "b": b"b"}


def test_another_thread_can_write(cli):
    with ThreadPoolExecutor() as pool:
        pool.submit(write_file, Path("a"), b"a").result()
    assert contents() == {"a": b"a"}


def test_a_pack_that_is_terminated_leaves_no_folder(before):
    run = python(signalled("SIGTERM", "replace", 1) + COMMAND, *PACK)
    assert run.returncode != 0 and not run.stderr and contents() == before


@pytest.mark.parametrize("locked", ["round-1-table-2.yaml", "club.pdf"])
def test_a_packs_stale_layouts_go_only_with_the_rest(cli, monkeypatch, locked):
    assert cli(*PACK, "--tables", "2").status == 0
    earlier = contents()
    lock(monkeypatch, lambda path: path.name == locked)
    run = cli(*PACK)
    assert run.status == 2 and f"{locked}: cannot be" in run.err and contents() == earlier


def site(version):
    own = f"inchwise-page/{version}/app.js"
    return {"index.html": own.encode(), "service-worker.js": own.encode(), own: b"code"}


def new_site():
    start = "from pathlib import Path; from inchwise.site.folder import write_site\n"
    return f"{start}write_site(Path('app'), {site('new')})"


@pytest.mark.parametrize("earlier", [True, False])
def test_a_site_that_is_terminated_changes_nothing(cli, earlier):
    if earlier:
        write_site(Path("app"), site("old"))
    before = contents()
    run = python(signalled("SIGTERM", "replace", 3) + new_site())
    assert run.returncode != 0 and not run.stderr and contents() == before


@pytest.mark.parametrize("locked", [None, "index.html"])
def test_a_site_is_whole_at_every_instant_even_while_undoing(cli, monkeypatch, locked):
    write_site(Path("app"), site("old"))
    lock(monkeypatch, lambda path: path.name == locked)
    seen = []

    def watched(real):
        def step(*given):
            real(*given)
            named = [Path("app", top).read_text() for top in ("index.html", "service-worker.js")]
            seen.append([Path("app", path).exists() for path in named])

        return step

    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, watched(getattr(os, name)))
    if locked:
        with pytest.raises(InputError, match=locked):
            write_site(Path("app"), site("new"))
    else:
        write_site(Path("app"), site("new"))
    assert len(seen) > 3 and all(map(all, seen))
    assert ("old" if locked else "new") in Path("app/index.html").read_text()


if POSIX:

    def limited(size):
        return f"import resource as r; r.setrlimit(r.RLIMIT_FSIZE, ({size}, {size}))\n{COMMAND}"

    @pytest.mark.parametrize("size", [6_000, 20_000])
    def test_a_pdf_that_finds_no_room_is_named(before, size):
        run = python(limited(size), *PACK)
        said = f"inchwise: club.pdf: cannot be written: {os.strerror(errno.EFBIG)}\n"
        assert (run.returncode, run.stderr) == (2, said) and contents() == before

    def test_a_stream_that_finds_no_room_takes_the_numbered_files_with_it(before):
        words = ["generate", "ley-lines", "--bare", "--count", "60", "-o", "a.yaml"]
        run = python(limited(4000), *words, "-o", "all.jsonl")
        assert run.returncode == 2 and "all.jsonl: cannot be written" in run.stderr
        assert contents() == before

    def test_standard_output_that_finds_no_room(cli):
        to_file = "import os; os.dup2(os.open('out', os.O_WRONLY | os.O_CREAT), 1)\n"
        run = python(to_file + limited(100), "list")
        said = f"inchwise: the output cannot be written: {os.strerror(errno.EFBIG)}\n"
        assert (run.returncode, run.stderr) == (2, said)

    @pytest.mark.parametrize("call", [1, 2, 3, 4])
    def test_a_site_outlives_kill_9_and_the_next_build_tidies(cli, call):
        write_site(Path("app"), site("old"))
        assert python(signalled("SIGKILL", "replace", call) + new_site()).returncode == -9
        for top in ("index.html", "service-worker.js"):
            assert Path("app", Path("app", top).read_text()).read_bytes() == b"code"
        write_site(Path("app"), site("new"))
        files = {name[4:] for name, content in contents().items() if content}
        assert files == {*site("new"), "inchwise-site.txt"}
