"""A real SMTP server, aiosmtpd, with a certificate of its own, that misbehaves on request."""

import asyncio
import base64
import email.policy
import ssl
import tempfile
import threading
from contextlib import ExitStack
from pathlib import Path

import trustme
from aiosmtpd.smtp import SMTP, AuthResult

from outbox import Email

USERNAME, PASSWORD = "mailer", "correct-horse-battery"


async def drop(server):
    server.transport.abort()
    await hang(server)


async def hang(server):
    await asyncio.Future()  # aiosmtpd cancels it when the connection ends.


class _Session(SMTP):
    """`script` maps a command, or `.` for the final dot, to what happens the next time it comes.

    That is a reply, or an async function of the session.
    """

    async def play(self, step):
        answer = self.event_handler.script.pop(step, None)
        if callable(answer):
            await answer(self)
        elif answer:
            await self.push(answer)
        return answer

    def connection_made(self, transport):
        super().connection_made(transport)
        self.event_handler.sessions.add(self)

    async def smtp_AUTH(self, argument):
        self.event_handler.logins += 1
        await self.play("AUTH") or await super().smtp_AUTH(argument)

    async def auth_XOAUTH2(self, server, arguments):
        user, bearer, *_ = base64.b64decode(arguments[1]).decode().split("\1")
        token = bearer.removeprefix("auth=Bearer ")
        if user == "user=support@example.com" and token in self.event_handler.tokens:
            return AuthResult(success=True)
        await self.challenge_auth('{"status":"401"}')
        message = f"535 5.7.8 {token} is wrong in {arguments[1]}"
        return AuthResult(success=False, handled=False, message=message)

    async def smtp_MAIL(self, argument):
        await self.play("MAIL") or await super().smtp_MAIL(argument)

    async def smtp_DATA(self, argument):
        await self.play("DATA") or await super().smtp_DATA(argument)

    async def smtp_QUIT(self, argument):
        await self.play("QUIT") or await super().smtp_QUIT(argument)


class Provider(ExitStack):
    payload = Email(to=["ana@example.com"], subject="Your refund", text="It is on its way.")
    secret_text = PASSWORD
    dedupes = False

    def __init__(self, tls="starttls", certified_name="127.0.0.1", **server_options):
        super().__init__()
        self.script, self.recipient_replies = {}, {}
        self.mails, self.offered = [], []  # envelopes: those taken, and all that reached the dot
        self.sessions, self.logins = set(), 0
        self.tokens = set()  # the access tokens that it takes
        self._tls, self._wrong_password = tls, False
        self._authority = trustme.CA()
        self._context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self._authority.issue_cert(certified_name).configure_cert(self._context)
        self._options = {
            "hostname": "mail.example.com",
            "tls_context": self._context if tls == "starttls" else None,
            "enable_SMTPUTF8": True,
            "authenticator": self._authenticate,
            "auth_require_tls": tls == "starttls",  # It doesn't notice implicit TLS.
        } | server_options

    def __enter__(self):
        ca_file = Path(self.enter_context(tempfile.TemporaryDirectory())) / "ca.pem"
        self._authority.cert_pem.write_to_path(ca_file)
        loop = self.enter_context(asyncio.Runner(loop_factory=asyncio.new_event_loop)).get_loop()
        server = loop.run_until_complete(
            loop.create_server(
                lambda: _Session(self, loop=loop, **self._options),
                "127.0.0.1",
                0,
                ssl=self._context if self._tls == "implicit" else None,
            )
        )
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        self.callback(self._hang_up, server)
        self.callback(thread.join)
        self.callback(loop.call_soon_threadsafe, loop.stop)
        self.port = server.sockets[0].getsockname()[1]
        self.settings = {
            "type": "smtp",
            "url": f"smtp://127.0.0.1:{self.port}",
            "from": "Support <support@example.com>",
            "tls": self._tls,
            "ca_file": str(ca_file),
            "username": USERNAME,
            "password": PASSWORD,
        }
        return self

    def _hang_up(self, server):
        server.close()
        for session in self.sessions:
            if session.transport:
                session.transport.abort()

    @property
    def effects(self):
        return len(self.mails)

    @property
    def messages(self):
        # As text, because the parser of bytes doesn't read UTF-8 in addresses.
        return [
            email.message_from_string(mail.content.decode(), policy=email.policy.default)
            for mail in self.mails
        ]

    def misbehave(self, how):
        self._wrong_password = how == "deny_credentials"
        self.script |= {
            "refuse": {".": "554 5.7.1 Looks like spam"},
            "throttle": {"MAIL": "421 4.7.0 Too many messages"},
            "deny_credentials": {},
            "lose_reply": {".": drop},
            "hang": {".": hang},
            "talk_nonsense": {".": "this isn't SMTP"},
        }[how]

    def _authenticate(self, server, session, envelope, mechanism, given):
        is_denied, self._wrong_password = self._wrong_password, False
        is_right = (given.login, given.password) == (USERNAME.encode(), PASSWORD.encode())
        if is_right and not is_denied:
            return AuthResult(success=True)
        message = f"535 5.7.8 {given.password.decode()} is wrong"
        return AuthResult(success=False, handled=False, message=message)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.recipient_replies:
            return self.recipient_replies[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        answer = self.script.pop(".", "250 Queued as 4F2A")
        envelope.over_tls = bool(server.transport.get_extra_info("ssl_object"))
        envelope.logged_in = bool(session.authenticated)
        self.offered.append(envelope)
        if callable(answer) or not answer.startswith(("4", "5")):
            self.mails.append(envelope)
        return await answer(server) if callable(answer) else answer
