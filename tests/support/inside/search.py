"""The search index, to run it by hand and to look inside it."""

from outbox.store.search import index
from outbox.store.search.listing import MOST_WORDS
from outbox.store.search.terms import term
