"""The `[seal]` table."""

from outbox.text.environment import Secret, expand, require_variables
from outbox.text.validation import Model


class SealSettings(Model):
    key: Secret | None = None  # signs checkpoints

    def key_text(self) -> str | None:
        """The key, filled in. Only a process that signs needs its variable."""
        if self.key is None:
            return None
        require_variables(self.key.reveal(), "seal.key")
        return str(expand(self.key.reveal()))
