"""The tables by which reviewers are told of each action, once."""

import sqlalchemy as sa

from outbox.store.schema.actions import actions
from outbox.store.schema.columns import PartialIndex, flag, metadata, required, stamp
from outbox.store.sql.dialect import Identifier, Moment, Serial, one_of

NOTICE_AGENT = "outbox-notices"

# Any agent can take the name, but none can write a receiver, and triage never writes one without
# its policy's version. So a notice that returns to triage is an ordinary action from then on.
IS_NOTICE = (
    one_of(actions.c.agent, NOTICE_AGENT)
    & actions.c.receiver.is_not(None)
    & actions.c.policy_version.is_(None)
)
# For finding the notices during a pause, however much else is waiting.
IS_UNSENT_NOTICE = one_of(actions.c.agent, NOTICE_AGENT) & one_of(actions.c.state, "approved")
PartialIndex(
    "outbox_actions_unsent_notices",
    *actions.c["agent", "state", "destination"],
    where=IS_UNSENT_NOTICE,
)

# One row for each `[[notices]]` table, as daemons have declared it. `definition` is its digest.
audiences = sa.Table(
    "outbox_audiences",
    metadata,
    sa.Column("name", Identifier, primary_key=True),
    required("definition", sa.Text),
    stamp("seen_at"),
    # A survey goes through all that waits, whenever the definition or the policy is new.
    sa.Column("policy_version", sa.Integer),
    sa.Column("survey_state", sa.Text),
    sa.Column("surveyed_to", sa.BigInteger),
    # The id that its next notice will have, which mentions are being gathered for.
    required("next_notice", Identifier),
    sa.Column("gathering_since", Moment),
    sa.Column("last_notice", Identifier),
    stamp("quiet_until"),
)

# Actions to look at, for one audience. A row commits with the change that it is about, so it can't
# be overtaken as a cursor could. It says nothing itself: the action's state then does.
news = sa.Table(
    "outbox_news",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    required("audience", Identifier),
    required("action_id", Identifier),
    stamp("due_at"),
    sa.Index("outbox_news_due", "audience", "due_at"),
    sa.Index("outbox_news_by_action", "action_id"),
)

# Which notice told an audience of what. The primary key is what makes it once.
mentions = sa.Table(
    "outbox_mentions",
    metadata,
    sa.Column("action_id", Identifier, primary_key=True),
    sa.Column("audience", Identifier, primary_key=True),
    sa.Column("occasion", Identifier, primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("generation", sa.Integer, primary_key=True, autoincrement=False),
    # A new reason for review clears the votes, and makes the earlier notice's buttons useless.
    sa.Column("why_digest", Identifier, primary_key=True),
    required("notice_id", Identifier),
    flag("is_quoted"),  # and not only counted
    sa.Index("outbox_mentions_by_notice", "notice_id"),
)

# The same for runs, by the entry that gave each its state. With no notice yet, it is news.
run_mentions = sa.Table(
    "outbox_run_mentions",
    metadata,
    sa.Column("run", Identifier, primary_key=True),
    sa.Column("audience", Identifier, primary_key=True),
    sa.Column("entry", sa.Integer, primary_key=True, autoincrement=False),
    required("occasion", Identifier),
    sa.Column("notice_id", Identifier),
    sa.Index("outbox_run_mentions_by_notice", "notice_id", "audience"),
)

# Digests of Slack's recent requests, so that none is obeyed twice.
slack_clicks = sa.Table(
    "outbox_slack_clicks",
    metadata,
    sa.Column("digest", Identifier, primary_key=True),
    stamp("at"),
)
