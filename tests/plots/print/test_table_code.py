"""A sheet's QR code, read as a phone would read the printed page."""

import base64
import json
import random
import zlib
from dataclasses import replace

import numpy as np
import pypdf
import pytest
import zxingcpp
from PIL import Image

import inchwise
from plots.canvas.look import Look
from plots.canvas.render import figure_of
from plots.print.sheet import sheet_pages

SITE = "https://example.org/our club"


def scanned(layout, look, tmp_path):
    links = []
    for page in sheet_pages(layout, look):
        figure_of(page).savefig(tmp_path / "page.png", dpi=150)
        links += zxingcpp.read_barcodes(np.array(Image.open(tmp_path / "page.png").convert("L")))
    (link,) = links
    address, _, packed = link.text.partition("#table=")
    assert address == "https://example.org/our%20club/"
    return inchwise.load(json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "=="))))


@pytest.mark.parametrize("name", ["the-raid", "wyrdstone-hunt", "the-clash", "victory-and-points"])
def test_the_code_on_a_150_dpi_image_gives_the_same_layout(name, tmp_path):
    layout = inchwise.generate(name, seed=1)
    look = Look(site=SITE, black_and_white=name == "the-clash")
    assert scanned(layout, look, tmp_path) == layout


def with_notes(layout, length):
    words = random.Random(0).randbytes(length).hex(" ", 4)
    return replace(layout, notes=words)


def test_a_code_that_is_wider_than_a_column_is_still_read(tmp_path):
    layout = with_notes(inchwise.generate("the-raid", seed=1), 800)
    assert scanned(layout, Look(site=SITE), tmp_path) == layout


def test_a_rules_only_sheet_does_not_give_away_the_markers(tmp_path):
    layout = inchwise.generate("the-raid", seed=1)
    opened = scanned(layout, Look(site=SITE, rules_only=True), tmp_path)
    assert opened.terrain == layout.terrain and not opened.markers


def test_a_table_that_is_too_big_for_a_code_prints_and_says_so(cli):
    inchwise.save(with_notes(inchwise.generate("the-raid", seed=1), 2000), "big.yaml")
    run = cli("draw", "big.yaml", "--site", SITE, "-o", "big.pdf")
    assert run.status == 0 and "too big for a QR code" in run.err
    assert "too big for a QR" in " ".join(
        p.extract_text() for p in pypdf.PdfReader("big.pdf").pages
    )


@pytest.mark.parametrize("site", ["example.org", "javascript:alert(1)", "https://", ""])
def test_what_is_no_address_is_refused(site, cli):
    run = cli("draw", "raze", "--site", site, "-o", "a.pdf")
    assert run.status == 2 and "is not the app's address" in run.err
