"""The hooks' workers, to make their limits small."""

from relay.hooks import workers
from relay.hooks.subscriptions import BATCH
