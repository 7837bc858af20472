"""An `Email` as the bytes that an SMTP server takes."""

from datetime import datetime
from email.header import Header
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime

from outbox.payloads.email import Email, mailboxes
from outbox.payloads.mail_headers import Mailbox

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
    for subtype, body in (("plain", email.text), ("html", email.html)):
        if body is not None:
            add_body(body, subtype=subtype, cte="quoted-printable")
            add_body = content.add_alternative
    for file in email.attachments:
        maintype, _, subtype = file.media_type.partition("/")
        is_utf8_text = maintype == "text" and _is_utf8(file.content)
        content.add_attachment(
            file.content,
            maintype=maintype,
            subtype=subtype,
            filename=file.filename,
            params={"charset": "utf-8"} if is_utf8_text else None,
        )
    return content


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True
