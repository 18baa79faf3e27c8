import shutil

import pytest

from tests.release.kit import RELEASE


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Work among copies of the release's files, so that no test can change them."""
    for name in ("written", "saved"):
        shutil.copytree(RELEASE / name, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path
