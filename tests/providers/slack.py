"""Slack's `chat.postMessage` and response URLs, from its documentation and its SDK's checks."""

from slack_sdk.errors import SlackObjectFormationError
from slack_sdk.models.blocks import Block

from outbox import SlackMessage
from tests.providers.http_api import Api, reply
from tests.support.receiver import Answer

TOKEN = "xoxb-for-the-tests-only"
CHANNELS = {"#refunds": "C01REFUNDS", "C01REFUNDS": "C01REFUNDS"}


def error(name, **more):
    return reply(200, {"ok": False, "error": name, **more})


class Provider(Api):
    """`messages` were posted, and `replies` came to a response URL."""

    payload = SlackMessage(channel="#refunds", text="Order 42 is refunded.")
    secret_text = TOKEN
    dedupes = False

    def __init__(self):
        super().__init__()
        self.settings = {"type": "slack", "url": f"{self.url}/api", "token": TOKEN}
        self.messages, self.replies = [], []
        self.accounts = {TOKEN: "T0123ABCD"}  # by token

    def refusals(self):
        return {
            "refuse": error("is_archived"),
            "throttle": reply(429, {"ok": False, "error": "ratelimited"}, {"Retry-After": 1}),
            "deny_credentials": error("token_revoked", detail=TOKEN),
        }

    def route(self, request):
        if request.path.startswith("/actions/"):
            self.replies.append(request.json)
            return Answer(200, b"ok")
        team = self.accounts.get(request.headers["Authorization"].removeprefix("Bearer "))
        if request.path == "/api/auth.test":
            return reply(200, {"ok": True, "team_id": team}) if team else error("invalid_auth")
        if self.instead:
            return self.instead.pop(0)
        if (request.method, request.path) != ("POST", "/api/chat.postMessage"):
            return error("unknown_method")
        if not team:
            return error("invalid_auth")
        message = request.json
        if message["channel"] not in CHANNELS:
            return error("channel_not_found")
        if not _are_valid(message.get("blocks", [])):
            return error("invalid_blocks")
        place = {"channel": CHANNELS[message["channel"]], "ts": f"1700000000.{self.effects:06}"}
        self.messages.append(message | place)
        return self.acted(reply(200, {"ok": True, **place, "message": message}))


def _are_valid(blocks):
    ids = [block["block_id"] for block in blocks if "block_id" in block]
    try:
        parsed = Block.parse_all(blocks)
        return len(set(ids)) == len(ids) and len(blocks) <= 50 and all(map(_is_known, parsed))
    except SlackObjectFormationError:
        return False


def _is_known(block):
    return block is not None and block.to_dict()  # which is what runs the SDK's checks
