"""An `Email` as the bytes that an SMTP server takes."""

from datetime import datetime
from email.header import Header
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from typing import Any

from outbox.payloads.email import Attachment, Email, bodies, mailboxes, type_parameters
from outbox.payloads.mail_headers import Mailbox
from outbox.payloads.mail_parts import inline_images, invitation

_SEVEN_BIT = SMTP.clone(cte_type="7bit")


def compose(email: Email, sender: Mailbox, message_id: str, date: datetime) -> bytes:
    """The mail's bytes, in ASCII unless an address isn't. Every line ends in CRLF."""
    # Not left to EmailMessage, which in some releases drops a long name's quotes as it folds it.
    headers = {
        "From": _address_list([sender]),
        "To": _address_list(mailboxes(email, email.to)),
        "Cc": _address_list(mailboxes(email, email.cc)),
        "Reply-To": _address_list(mailboxes(email, email.reply_to)),
        "Subject": _folded(email.subject),
        "Date": format_datetime(date),
        "Message-ID": message_id,
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value)
    return head.encode() + _content(email).as_bytes()


def _address_list(listed: list[Mailbox]) -> str:
    return ",\r\n ".join(map(_address, listed))


def _address(mailbox: Mailbox) -> str:
    if mailbox.name.isascii():
        return str(mailbox)
    return f"{_folded(mailbox.name)}\r\n <{mailbox.address}>"


def _folded(text: str) -> str:
    """Fold a header's value into lines, in encoded words unless it is ASCII."""
    # A fold before a long first word would be read as a space.
    return Header(text, header_name="Reply-To").encode(linesep="\r\n").lstrip()


def _content(email: Email) -> EmailMessage:
    content = EmailMessage(_SEVEN_BIT)
    add_body = content.set_content
    for name, body in bodies(email).items():
        add_body(body, subtype="html" if name == "html" else "plain", cte="quoted-printable")
        add_body = content.add_alternative
    images, invited = inline_images(email), invitation(email)
    if html := content.get_body(["html"]):
        for name, image in images.items():
            html.add_related(
                image.content,
                **_type_of(image),
                cid=f"<{name}>",
                filename=name,
                disposition="inline",
            )
        if images:
            html.set_param("type", "text/html")
    if invited:
        # Outlook offers its buttons only for a calendar that is one of the mail's bodies.
        content.add_alternative(invited.content, **_type_of(invited))
    for file in email.attachments:
        if file is invited:
            # For programs with no calendar. Under its own type, others would show it twice.
            content.add_attachment(file.content, "application", "ics", filename=file.filename)
        elif file.filename not in images:
            content.add_attachment(file.content, **_type_of(file), filename=file.filename)
    return content


def _type_of(file: Attachment) -> dict[str, Any]:
    maintype, _, subtype = file.media_type.partition("/")
    return {"maintype": maintype, "subtype": subtype, "params": type_parameters(file)}
