import os

import pytest

pytest.register_assert_rewrite("product", "web")


def pytest_collection_modifyitems(items):
    """HANOI_ONE_IN=5 keeps every fifth test, so each file still has its share."""
    items[:] = items[::int(os.environ.get("HANOI_ONE_IN", 1))]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def sanitizer_reports(tmp_path_factory, monkeypatch):
    """Fails a test for any report, also of a process whose exit status it never looks at."""
    folder = tmp_path_factory.mktemp("reports")
    monkeypatch.setenv("ASAN_OPTIONS", f"log_path={folder}/report")
    yield folder
    assert [report.read_text() for report in folder.iterdir()] == []


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    """The whole product as a web page."""
    path = tmp_path_factory.mktemp("page") / "hanoi.html"
    from product import hanoi
    hanoi("page", "-o", path)
    return path
