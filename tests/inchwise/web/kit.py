"""Routes called as a worker calls them, with no server."""

import json

from inchwise.web.routes import respond


def call(route, status=200, **body):
    found, _, content = respond(route, json.dumps(body).encode())
    assert found == status, content
    return json.loads(content)


def changed(layout, route, **body):
    return call(route, layout=layout, **body)["layout"]


def refusal(layout, route, **body):
    return " ".join(call(route, 422, layout=layout, **body)["plain"])
