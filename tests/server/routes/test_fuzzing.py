"""Generated requests and damaged files meet only clean refusals."""

import json
import random

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

import tablewright as tw
from tablewright.engine.discovery import installed_games
from tablewright.engine.options import Upload
from tests.server.helpers import Table, bearer, refusal

GAMES = [game.name for game in installed_games()[0]]
UPLOADS = [(game, each) for game in installed_games()[0] for each in game.options if isinstance(each, Upload)]
ODDITIES = [None, True, -1, 0, 7, 2**70, 1.5, "", "@", "\0", "x" * 300, "json:loads", [], [[]], {}, {"@": "Hex"}]
SCRAPS = [
    b"",
    b"\0",
    b"\xff",
    b'"',
    b",",
    b"\r",
    b"\n",
    b"[",
    b"}",
    b"-",
    b"9" * 5000,
    b"\xef\xbb\xbf",
    b"1e999",
    b"NaN",
]


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(client, monkeypatch):
    """Most cases are given a real table and its tokens, or they would all end at a 404."""
    monkeypatch.setattr(client.app.state.limits.passwords, "_on", False)
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    operations, succeeded = [result.ok() for result in schema.get_all_operations()], set()
    for operation in operations:
        table = Table.new(client, players=["human", "human", "friend"])
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])
        quickly = {"database": None, "deadline": None, "derandomize": True, "phases": [Phase.generate]}

        @settings(max_examples=10, suppress_health_check=list(HealthCheck), **quickly)
        @given(cases, st.sampled_from([True, True, True, False]))
        def check(case, seated):
            if seated and "table_id" in (case.path_parameters or {}):
                case.path_parameters["table_id"] = table.id  # noqa: B023
                case.headers = bearer(*table.tokens[:2], table.made["host"])  # noqa: B023
            reply = _send(client, case)
            if reply is not None:
                case.validate_response(reply, checks=[not_a_server_error])
                succeeded.update([case.operation.label] * reply.is_success)

        check()
    assert len(operations) >= 25
    assert len(succeeded) >= 12


def _send(client, case):
    request = case.as_transport_kwargs(base_url=str(client.base_url))
    headers = {name: str(value).encode("latin-1", "replace") for name, value in request["headers"].items()}
    body = request.get("data") if "json" not in request else json.dumps(request["json"])
    content = body if isinstance(body, bytes | None) else str(body).encode(errors="replace")
    return client.request(request["method"], request["url"], params=request["params"], headers=headers, content=content)


def damaged(content, luck):
    """Some bytes spliced in or, if it is JSON, more often one value changed."""
    if content.lstrip()[:1] in b"[{" and luck.random() < 0.8:
        document = holder = json.loads(content)
        while True:
            key = luck.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], list | dict)) or luck.random() < 0.1:
                holder[key] = luck.choice(ODDITIES)
                return json.dumps(document).encode()
            holder = holder[key]
    at = luck.randrange(len(content))
    return content[:at] + luck.choice(SCRAPS) + content[at + luck.choice([0, 1, 5, len(content)]) :]


def opens_or_is_refused(client, reply):
    if reply.status_code != 201:
        refusal(reply, 422)
        return False
    table = Table(client, reply)
    assert table.get().status_code == table.get("/room").status_code == 200
    return True


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_record_opens_or_is_refused(client, game, tmp_path):
    luck, match = random.Random(game), tw.new(game, seats=2, seed=1)
    for _ in range(4):
        if match.question:
            match.answer(luck.choice(match.question.choices).id)
    match.save(tmp_path / "game.json")
    content = (tmp_path / "game.json").read_bytes()
    outcomes = [
        opens_or_is_refused(client, client.post("/api/records", content=damaged(content, luck))) for _ in range(40)
    ]
    assert outcomes.count(False) > 10


@pytest.mark.parametrize(("game", "option"), UPLOADS, ids=lambda each: each.name)
def test_a_damaged_upload_is_read_or_refused(client, game, option):
    luck, route, refused = random.Random(option.name), f"/api/games/{game.name}/options/{option.name}", 0
    table = {"game": game.name, "players": ["human"] * game.seats[0]}
    value = client.post(route, content=option.sample).content
    for _ in range(60):
        reply = client.post(route, content=damaged(option.sample, luck))
        refused += reply.status_code != 200 and bool(refusal(reply, 422))
    for _ in range(25):
        body = json.dumps(table).encode()[:-1] + b', "options": {"%s": %s}}' % (
            option.name.encode(),
            damaged(value, luck),
        )
        opens_or_is_refused(
            client, client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
        )
    assert refused > 5
    assert refusal(client.post("/api/tables", json=table | {"options": {option.name: __file__}}), 422)
