"""Generated messages for every socket event and route. Each gets an answer, and none an error in the log."""

import json
import re
from urllib.parse import quote

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fracas.kernel.registry import game_names
from fracas.server.api.json_schemas import Schemas
from fracas.server.studio import wire as studio
from fracas.server.wire import requests
from tests.release.surface import routes, socket_events
from tests.server.guest import Guest
from tests.serving import Server
from tests.soak.share import share

generated = settings(
    max_examples=share(300, least=8),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

KNOWN = (
    "me open smart random left drop use rest target cast move pick first mode players big hp ships small id"
)
TEXT = st.sampled_from(
    [*KNOWN.split(), *game_names(), "", "..", "\0", "\ud800", "'; --", "9" * 30]
) | st.text(max_size=8)
NUMBER = st.integers(-1, 8) | st.sampled_from([2**31, 2**63, -(2**70), 0.5, 1e308])
ANYTHING = st.recursive(
    st.none() | st.booleans() | NUMBER | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
EVENTS = {
    "create": requests.CreateRequest,
    "join": requests.JoinRequest,
    "configure": requests.ConfigureRequest,
    "sit": requests.SitRequest,
    "ready": requests.ReadyRequest,
    "command": requests.CommandRequest,
    "preview": requests.DraftRequest,
    "suggest": requests.SuggestRequest,
    "pause": requests.PauseRequest,
    "chat": requests.ChatRequest,
    "leave": requests.LeaveRequest,
}
BODIES = {
    "battles": requests.BattleRequest,
    "career": requests.WireCommand,
    "scenarios": requests.ScenarioRequest,
    "packs": studio.NewPack,
    "{table}": studio.TableEdit,
    "trial": studio.CellTrial,
    "lab": studio.LabRequest,
}


def shaped(schema, definitions):
    """Values of about the right shape, which get past the first check."""
    if "$ref" in schema:
        return shaped(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return st.one_of([shaped(each, definitions) for each in schema["anyOf"]])
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if "properties" in schema:
        fields = {name: shaped(each, definitions) for name, each in schema["properties"].items()}
        if "game" in fields:
            fields["game"] = st.sampled_from(game_names())
        needed = {name: fields.pop(name) for name in schema.get("required", ())}
        return st.fixed_dictionaries(needed, optional=fields)
    kind = schema.get("type")
    if kind == "array":
        return st.lists(shaped(schema["items"], definitions), max_size=3)
    if kind == "object":
        return st.dictionaries(TEXT, TEXT | ANYTHING, max_size=2)
    return {
        "string": TEXT,
        "integer": NUMBER,
        "number": NUMBER,
        "boolean": st.booleans(),
        "null": st.none(),
    }.get(kind, ANYTHING)


def messages(request):
    if request is None:
        return ANYTHING
    schemas = Schemas("#/")
    likely = shaped(schemas.of(request), schemas.definitions)
    return st.one_of(likely, likely, likely, ANYTHING)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("messages")) as running:
        yield running


@pytest.fixture
def guest(server):
    guest = Guest(server)
    errors = guest.http.get("/healthz").json()["errors"]
    yield guest
    assert guest.http.get("/healthz").json()["errors"] == errors
    guest.close()


@pytest.mark.parametrize("event", socket_events())
def test_any_message_to_an_event_is_answered(guest, event):
    @generated
    @given(st.sampled_from(game_names()), st.booleans(), messages(EVENTS.get(event)))
    def send(game, started, data):
        guest.ask("create", game=game, start=started, paced=True)
        reply = guest.call(event, data)
        assert reply["ok"] or (reply["error"]["code"] != "room_failed" and reply["error"]["message"])

    send()


@pytest.mark.parametrize("route", routes())
def test_any_request_to_a_route_is_answered(server, guest, route):
    method, path = route.split()
    headers = {"X-Fracas-Owner": server.owner, "X-Fracas-Profile": guest.profile}
    with httpx.Client(base_url=server.origin, headers=headers, timeout=60) as http:
        made = guest.ask("create", game="ships")
        pack = http.post("/api/studio/packs", json={"game": "ships", "name": made["room"]}).json()
        real = {
            "game": "party",
            "code": made["room"],
            "digest": made["pack"],
            "key": pack["key"],
            "table": "ships",
        }
        parts = {
            name: st.one_of(*[st.just(real.get(name, "big"))] * 3, TEXT)
            for name in re.findall(r"\{(\w+)\}", path)
        }
        queries = st.dictionaries(
            st.sampled_from(["pack", "language", "token", "name", "seed"]), TEXT, max_size=2
        )

        def escaped(text):
            return quote(text, safe="", errors="surrogatepass")

        @generated
        @given(st.fixed_dictionaries(parts), queries, messages(BODIES.get(path.rpartition("/")[2])))
        def send(parts, query, body):
            address = path.format(**{name: escaped(text) for name, text in parts.items()})
            address += "?" + "&".join(f"{name}={escaped(text)}" for name, text in query.items())
            assert http.request(method, address, content=json.dumps(body)).status_code < 500

        send()
        http.delete(f"/api/studio/packs/{pack['key']}")
