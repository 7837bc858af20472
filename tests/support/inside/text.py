"""The parsers of typed values, for tables of spellings too long to send through a command."""

from outbox.text.durations import parse_duration
from outbox.text.numbers import parse_number, parse_size
from outbox.text.rates import parse_rate
from outbox.text.times import parse_date, parse_moment, parse_time
