import pytest

from tests.server.helpers import serving
from tests.server.services import Postgres


@pytest.fixture(scope="package")
def _server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server") / "tables.sqlite3") as client:
        yield client


@pytest.fixture
def client(_server):
    """A new browser at a server that many tests share."""
    _server.cookies.clear()
    _server.get("/games/pig")
    return _server


@pytest.fixture
def database(tmp_path):
    return tmp_path / "tables.sqlite3"


@pytest.fixture(scope="package")
def postgres():
    running = Postgres()
    yield running
    running.close()


@pytest.fixture(params=["sqlite", "postgres"])
def any_database(request, database):
    return str(database) if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
