"""The configuration's models, to see how a file was read and which keys there are."""

from outbox.config.loader import Config, Settings
from outbox.config.notices import Audience, read_notices
from outbox.text.validation import Model, validate
