"""The OpenAPI description of the routes, from their declarations."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated, get_args, get_origin

from fracas.kernel.records import Json
from fracas.server.api.calls import JSON
from fracas.server.api.json_schemas import Schemas, description
from fracas.server.api.routing import Access, Route
from fracas.server.wire.responses import Refusal

_SECRETS = {
    "profile": "A secret that a client makes up: 16 to 64 letters, digits, hyphens or underscores.",
    "owner": "The secret in the link that the server prints.",
    "key": "The key that `fracas new-key` prints.",
}
# Any one will do. An empty one means that a request may have none.
_SECURITY: dict[Access, list[dict[str, list[str]]]] = {
    Access.ANYONE: [{}, {"owner": []}],
    Access.PLAYER: [{}, {"profile": []}, {"profile": [], "owner": []}],
    Access.KEY: [{"key": []}, {"owner": []}],
    Access.OWNER: [{"owner": []}],
}


def openapi(routes: Sequence[Route]) -> Json:
    schemas = Schemas("#/components/schemas/")
    paths: dict[str, dict[str, Json]] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    secrets = {
        name: {"type": "apiKey", "in": "header", "name": f"X-Fracas-{name.title()}", "description": text}
        for name, text in _SECRETS.items()
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Fracas",
            "version": version("fracas"),
            "description": "A game's commands, events and views are in /api/games/{game}/schema.json.",
        },
        "paths": paths,
        "components": {"schemas": schemas.definitions, "securitySchemes": secrets},
    }


def _operation(route: Route, schemas: Schemas) -> Json:
    refusal = {"content": _content(Refusal, schemas)}
    operation = {
        "operationId": route.handler.__name__,
        "summary": description(route.handler),
        "security": _SECURITY[route.access],
        "parameters": _parameters(route, schemas),
        "responses": {
            "200": {"description": "Done.", "content": _content(route.hints["return"], schemas)},
            "4XX": {"description": "Refused. The message says what to do."} | refusal,
            "503": {"description": "The server is full, or can't reach its data. Try again."} | refusal,
        },
    }
    if "body" in route.hints:
        operation["requestBody"] = {"required": True, "content": _content(route.hints["body"], schemas)}
    elif route.streams or "file" in route.hints:
        file: Json = {route.streams or "application/octet-stream": {"schema": {}}}
        operation["requestBody"] = {"required": True, "content": file}
    return operation


def _parameters(route: Route, schemas: Schemas) -> list[Json]:
    found: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string", "pattern": "^[^/]+$"}}
        for name in route.pattern.groupindex
    ]
    if "query" in route.hints:
        query = schemas.record(route.hints["query"])
        for name, schema in query["properties"].items():
            # In a query, null is written by leaving the field out.
            value = schema["anyOf"][0] if "anyOf" in schema else schema
            found.append(
                {"name": name, "in": "query", "required": name in query["required"], "schema": value}
            )
    return found


def _content(kind: object, schemas: Schemas) -> Json:
    """`kind` is a record, or a `Reply` annotated with a record or with media types."""
    held = get_args(kind)[1:] if get_origin(kind) is Annotated else (kind,)
    return dict(
        (each, {"schema": {}}) if isinstance(each, str) else (JSON, {"schema": schemas.of(each)})
        for each in held
    )
