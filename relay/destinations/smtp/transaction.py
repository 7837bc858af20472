"""One SMTP transaction, step by step, so that the moment from which the mail may be out is known.

That moment is the final dot: a server discards a message that ends without one.
"""

import asyncio
import re
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import cast

import aiosmtplib

from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Delivered, MayHaveArrived, Outcome, Refused, TryLater
from relay.destinations.smtp import replies
from relay.destinations.smtp.connection import NotReady, Server, connection

_OK, _WILL_FORWARD, _GO_ON = 250, 251, 354
_CHUNK_BYTES = 64 * 1024
_GOODBYE_SECONDS = 1


@dataclass(frozen=True, slots=True, repr=False)
class Envelope:
    sender: str
    to: list[str]
    recipients: list[str]  # with `cc` and `bcc`
    message_id: str
    message: bytes

    @property
    def needs_utf8(self) -> bool:
        return not (self.message.isascii() and all(map(str.isascii, self.recipients)))


async def submit(envelope: Envelope, server: Server, attempt: LiveAttempt) -> Outcome:
    try:
        async with connection(server) as client:
            with closing(_writer(client)) as writer:
                outcome = await _transact(client, writer, envelope, attempt)
                # The outcome is known. Not even the deadline or a shutdown may change it now.
                with suppress(Exception, asyncio.CancelledError):
                    await client.quit(timeout=_GOODBYE_SECONDS)
                return outcome
    except NotReady as refusal:
        return refusal.outcome
    except aiosmtplib.SMTPResponseException as garbled:
        return replies.message_refused(garbled.code, garbled.message, departed=attempt.departed)
    except ConnectionError:
        failure = MayHaveArrived if attempt.departed else TryLater
        return failure("connection_lost", trouble="outage")


async def _transact(
    client: aiosmtplib.SMTP, writer: asyncio.StreamWriter, envelope: Envelope, attempt: LiveAttempt
) -> Outcome:
    async def command(line: str) -> replies.Reply:
        reply = await client.execute_command(line.encode())
        return reply.code, reply.message

    if envelope.needs_utf8 and not client.supports_extension("smtputf8"):
        return Refused("smtputf8_not_offered", "the server takes only addresses in ASCII")
    code, text = await command(f"MAIL FROM:<{envelope.sender}>{_options(client, envelope)}")
    if code != _OK:
        return replies.sender_refused(code, text)

    refusals: dict[str, replies.Reply] = {}
    for asked, address in enumerate(envelope.recipients):
        code, text = await command(f"RCPT TO:<{address}>")
        if code in (_OK, _WILL_FORWARD):
            continue
        taken = asked - len(refusals)
        if outcome := replies.recipient_refused(address, code, text, taken=taken):
            return outcome
        refusals[address] = code, text
    if refusals.keys() >= set(envelope.to):
        return replies.addressees_refused(refusals)

    code, text = await command("DATA")
    if code != _GO_ON:
        return replies.message_refused(code, text, departed=False)
    await _upload(writer, envelope.message)
    attempt.depart()
    code, text = await command(".")
    if code != _OK:
        return replies.message_refused(code, text, departed=True)
    detail = f"{replies.describe(refusals)}; for the others: {text}" if refusals else text
    return Delivered(envelope.message_id, detail or None)


def _options(client: aiosmtplib.SMTP, envelope: Envelope) -> str:
    wanted = {"size": f" SIZE={len(envelope.message)}"}
    if envelope.needs_utf8:
        wanted |= {"smtputf8": " SMTPUTF8", "8bitmime": " BODY=8BITMIME"}
    return "".join(option for name, option in wanted.items() if client.supports_extension(name))


def _writer(client: aiosmtplib.SMTP) -> asyncio.StreamWriter:
    """A raw writer, since `client.data()` would send the message and its final dot at once."""
    if client.protocol is None:
        raise ConnectionResetError
    transport = cast(asyncio.Transport, client.transport)
    return asyncio.StreamWriter(transport, client.protocol, None, asyncio.get_running_loop())


async def _upload(writer: asyncio.StreamWriter, message: bytes) -> None:
    stuffed = re.sub(rb"(?m)^\.", b"..", message)
    for start in range(0, len(stuffed), _CHUNK_BYTES):
        _require_open(writer)
        writer.write(stuffed[start : start + _CHUNK_BYTES])
        # Under TLS, a broken connection swallows writes until the loop has had a turn.
        await asyncio.sleep(0)
        await writer.drain()
    _require_open(writer)


def _require_open(writer: asyncio.StreamWriter) -> None:
    if writer.is_closing():
        raise ConnectionResetError
