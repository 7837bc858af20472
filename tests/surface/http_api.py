"""The OpenAPI description, as the inbox serves it."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.testclient import TestClient

from gate import Inbox


def describe():
    """Without its prose, which may improve, and the version."""
    with TemporaryDirectory() as folder:
        config = Path(folder, "outbox.toml")
        config.write_text('database = "sqlite:///outbox.db"')
        with TestClient(Inbox(config), "http://127.0.0.1:8650") as client:
            document = client.get("/openapi.json").raise_for_status().json()
    del document["info"]
    return json.dumps(_without_prose(document), indent=1, sort_keys=True).splitlines()


def _without_prose(node):
    if isinstance(node, list):
        return list(map(_without_prose, node))
    if not isinstance(node, dict):
        return node
    return {
        name: _without_prose(value)
        for name, value in node.items()
        if not (name in ("description", "summary", "title") and isinstance(value, str))
    }
