"""The `whsec_` secrets of Standard Webhooks, with which we sign and Resend does too."""

import base64

from outbox.text.environment import Secret

PREFIX = "whsec_"


def signing_key(secret: Secret) -> bytes:
    """Decode the secret, with or without its prefix and padding. Empty if it isn't base64."""
    text = secret.reveal().removeprefix(PREFIX).rstrip("=")
    try:
        return base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
    except ValueError:
        return b""
