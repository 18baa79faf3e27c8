"""``inchwise site``: what it fetches, what it writes, and what it leaves alone."""

import errno
import hashlib
import json
import os
import re
from pathlib import Path

import pytest
from PIL import Image

from inchwise.site import build, distribution, libraries
from inchwise.web.page_files import page_files


def contents(folder="app"):
    paths = Path(folder).rglob("*")
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in paths}


def change_the_page(monkeypatch):
    changed = page_files() | {"css/shell.css": b"/* another */"}
    monkeypatch.setattr(build, "page_files", changed.copy)


def test_it_fetches_only_what_it_needs_and_only_once(site, server):
    first = site(server.address)
    assert first.status == 0 and "numpy.whl" in first.err
    assert "pydantic-core.whl" in server.asked and "pandas.whl" not in server.asked
    before = contents()
    server.asked.clear()
    assert site(server.address + "/").status == 0
    assert server.asked == ["pyodide-lock.json"] and contents() == before


def test_a_damaged_cache_is_fetched_again(site, server):
    site(server.address)
    before = contents()
    for path in Path("cache").iterdir():
        path.write_bytes(path.read_bytes()[:-1])
    assert site(server.address).status == 0 and contents() == before


def test_the_official_lock_file_is_pinned_and_a_second_build_needs_no_network(
    site, server, source, monkeypatch
):
    monkeypatch.setattr(distribution, "OFFICIAL", server.address + "/")
    assert "pyodide-lock.json: is damaged or of another version" in site(None).err
    pin = hashlib.sha256((source / "pyodide-lock.json").read_bytes()).hexdigest()
    monkeypatch.setattr(distribution, "OFFICIAL_LOCK_HASH", pin)
    assert site(None).status == 0
    server.asked.clear()
    assert site(None).status == 0 and server.asked == []


@pytest.mark.parametrize("name", ["shapely.whl", "pyodide.asm.wasm"])
@pytest.mark.parametrize(
    ("fault", "words"),
    [("hash", "SHA-256"), ("missing", "the server answered 404"), ("cut", "connection was cut")],
)
def test_a_failed_download_is_named_and_the_earlier_site_stays(
    site, server, source, monkeypatch, name, fault, words
):
    site()
    before, whole = contents(), (source / name).read_bytes()
    change_the_page(monkeypatch)
    if fault == "hash":
        (source / name).write_bytes(whole + b" ")
    elif fault == "missing":
        (source / name).unlink()
    else:
        server.cut = name
    run = site(server.address)
    assert run.status == 2 and re.search(f"{server.address}/{name}: .*{words}", run.err)
    assert contents() == before

    server.cut = None
    (source / name).write_bytes(whole)
    assert site(server.address).status == 0 and contents() != before


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{", "<html>", "is not a Pyodide lock file"),
        ('"shapely":', '"other":', "lists no package 'shapely'"),
        ("numpy.whl", "../numpy.whl", "packages.numpy.file_name"),
    ],
)
def test_an_unusable_lock_file_is_named(site, source, old, new, words):
    lock = source / "pyodide-lock.json"
    lock.write_text(lock.read_text().replace(old, new, 1))
    run = site()
    assert run.status == 2 and "pyodide-lock.json" in run.err and words in run.err
    assert not Path("app").exists()


def test_a_source_that_is_not_there_is_named(site):
    run = site("nowhere")
    assert run.status == 2 and "nowhere: is not a folder that holds a Pyodide" in run.err


def test_the_site_names_only_its_own_files_and_has_the_servers_page(site):
    run = site(folder="deep/in/app")
    assert "not compiled: Node.js is not installed" in run.err
    files = contents("deep/in/app")
    manifest = json.loads(files["manifest.json"])
    named = re.findall(r'(?:href|src)="([^"]+)"', files["index.html"].decode())
    assert len(named) > 8 and set(named) <= files.keys()
    for icon in manifest["icons"]:
        assert "{}x{}".format(*Image.open(f"deep/in/app/{icon['src']}").size) == icon["sizes"]
    (folder,) = Path("deep/in/app/inchwise-page").iterdir()
    differing = {path for path, data in page_files().items() if contents(folder).get(path) != data}
    assert differing == {"index.html", "js/release.js"}


def test_it_carries_the_licence_of_each_thing_that_it_bundles(site):
    site()
    text = Path("app/licences.txt").read_text("utf-8")
    for words in ("Terms of cycler", "Terms of pydantic-core", "Mozilla Public", "lark 1", "segno"):
        assert words in text
    assert "pandas" not in text and "Permission is hereby granted" in text


def test_nothing_built_for_this_computer_is_bundled():
    files = libraries.installed("chardet").files
    assert "chardet/__init__.py" in files
    assert [path for path in files if path.endswith((".so", ".pyd", ".pyc")) or ".." in path] == []


def test_a_folder_that_is_not_its_own_is_refused_before_anything_is_fetched(site, server):
    Path("app").mkdir()
    Path("app/index.html").write_text("The club's own page")
    run = site(server.address)
    assert run.status == 2 and "such as 'index.html'" in run.err
    assert contents() == {"index.html": b"The club's own page"} and server.asked == []
    assert "cannot hold the site" in site(folder="app/index.html").err


def test_a_new_version_replaces_the_old_and_keeps_the_hosts_own_files(site, monkeypatch):
    Path("app/.git").mkdir(parents=True)
    site()
    Path("app/CNAME").write_text("club.example")
    change_the_page(monkeypatch)
    site()
    site(folder="fresh")
    assert contents() == contents("fresh") | {".git": False, "CNAME": b"club.example"}


@pytest.mark.parametrize("earlier", [True, False])
@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("error", "status"), [(KeyboardInterrupt(), 130), (OSError(errno.ENOSPC, "Disk full"), 2)]
)
def test_a_build_that_stops_while_writing_changes_nothing(
    site, monkeypatch, earlier, step, error, status
):
    if earlier:
        site()
    before, calls, real = contents(), iter(range(1000)), getattr(os, step)
    change_the_page(monkeypatch)

    def fail_in_the_middle(*given):
        if next(calls) == 40:
            raise error
        real(*given)

    monkeypatch.setattr(os, step, fail_in_the_middle)
    run = site()
    assert run.status == status and (status == 130 or "Disk full" in run.err)
    assert contents() == before and Path("app").exists() == earlier
