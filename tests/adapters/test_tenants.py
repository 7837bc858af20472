"""One box for many tenants and beside other agents: what a tool can reach."""

import pytest

from outbox import ConfigError, Outbox
from tests.adapters.drivers import WITH_HISTORY, Ask, driver_for
from tests.adapters.shop import KEY, NOTE, adapter_for, ask, payload
from tests.support.programs import on_sqlite

pytestmark = on_sqlite
in_the_core = pytest.mark.parametrize("framework", ["pydantic_ai"])
NONE = "No action of yours"


def agent_of(shop, tenant, *arguments, **options):
    def tenant_of(context):
        assert isinstance(context, driver_for(shop.framework).CONTEXT)
        return tenant

    return shop.agent(*arguments, tenant=tenant_of, **options)


def statuses(agent, *names):
    asks = [Ask(f"ask-{n}", {"action": name}, "action_status") for n, name in enumerate(names)]
    return agent.run(asks).heard


def test_keys_conversations_and_status_stay_within_the_calls_tenant(shop):
    acme, globex = (agent_of(shop, name, key=KEY) for name in ("acme", "globex"))

    # The same conversation, call and key.
    heard = [agent.run([ask()]).heard[0] for agent in (acme, globex)]

    ours, theirs = shop.actions
    assert (ours.tenant, theirs.tenant, shop.writes) == ("acme", "globex", [42, 42])
    assert heard == [ours.explain(), theirs.explain()]
    by_id, by_key, crossing = statuses(acme, ours.id, "refund:42", theirs.id)
    assert by_id == ours.explain()
    assert by_key == f'{NONE} has the id "refund:42". Pass its whole id, not its key.'
    assert crossing == f'{NONE} has the id "{theirs.id}".'
    assert list(driver_for(shop.framework).schema(acme.tools[1])["properties"]) == ["action"]


@pytest.mark.parametrize("framework", WITH_HISTORY)
def test_a_paused_call_wakes_within_its_tenant(shop):
    agent = agent_of(shop, "acme", pause=True)
    paused = agent.run([ask()])
    assert agent.resume(paused.state).is_paused
    assert shop.paid == [42]

    assert agent.resume(paused.state).heard == [shop.action().explain()]
    assert shop.writes == [42]


@in_the_core
@pytest.mark.parametrize("tenant", ["acme", None])
def test_status_shows_only_the_actions_of_the_boxs_own_agent_and_tenant(shop, tenant):
    def propose(agent, tenant, key):
        box = Outbox(shop.site.engine, agent=agent, tenant=tenant)
        with shop.site.engine.begin() as connection:
            return box.enqueue(connection, payload(1), destination="partner", key=key)

    own = propose("bot", tenant, "own")
    others = [
        propose("bot", "globex", "a"),
        propose("bot", None if tenant else "acme", "b"),
        propose("billing", tenant, "refund:42"),
    ]
    agent = shop.agent(box=Outbox(shop.site.engine, agent="bot", tenant=tenant), key=KEY)

    first, *rest = statuses(agent, own.id, *(x.id for x in others))
    [refused] = agent.run([ask()]).heard

    assert own.id in first
    assert all(text.startswith(NONE) for text in rest)
    assert "an earlier action has its key" in refused
    assert others[-1].id not in refused


@in_the_core
@pytest.mark.parametrize("confined_by", ["the box", "the option"])
def test_a_function_cannot_reach_into_another_tenant(shop, confined_by):
    theirs = shop.site.propose(tenant="globex")

    def refund(session, order: int):
        session.execute(NOTE, {"order": order})
        reach = {"tenant": "globex", "key": theirs.key} if order == 1 else {"after": [theirs.id]}
        return {"payload": payload(order), **reach}

    if confined_by == "the box":
        agent = shop.agent(refund, Outbox(shop.site.engine, tenant="acme"))
    else:
        agent = agent_of(shop, "acme", refund)

    with pytest.raises(ConfigError, match="for another tenant"):
        agent.run([ask(1)])
    assert "no action of this tenant has the id" in agent.run([ask(2)]).heard[0]
    assert (len(shop.actions), shop.writes) == (1, [])


@in_the_core
def test_an_unclear_tenant_is_an_error(shop):
    plain, acmes = shop.site.box, Outbox(shop.site.engine, tenant="acme")

    for box, tenant in (plain, None), (plain, ""), (plain, 7), (acmes, "globex"), (acmes, None):
        agent = agent_of(shop, tenant, box=box)
        with pytest.raises(ConfigError, match="tenant"):
            agent.run([ask()])
        with pytest.raises(ConfigError, match="tenant"):
            statuses(agent, "refund:42")

    assert (shop.actions, shop.writes) == ([], [])
    with pytest.raises(ConfigError, match="takes a function"):
        adapter_for(shop.framework).status_tool(plain, tenant="acme")
