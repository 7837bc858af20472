"""One attempt at a destination, to try each answer of a provider without a database."""

from relay import http
from relay.attempts import accounts
from relay.attempts.dispatch import dispatch
from relay.attempts.in_flight import Claim, attempt_for
from relay.destinations.http_api import HttpDestination
from relay.destinations.resend import ResendDestination
from relay.destinations.smtp.destination import SmtpDestination
from relay.destinations.smtp.message import compose
from relay.destinations.webhook import WebhookDestination
from relay.http import HttpFailure, Reply
from relay.http.address_guard import is_allowed
from relay.http.pool import connection_pool
