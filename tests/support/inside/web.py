"""The inbox's parts, to make credentials, render hostile text and make a request fail."""

from gate.authorized.gate import AuthorizedGate
from gate.cli.inbox import listening
from gate.web.auth.credentials import SESSION_COOKIE, derived
from gate.web.html.markup import marked
from gate.web.views import lists
from gate.web.views.amounts import read_amount
from gate.web.views.mail_html import read_mail
