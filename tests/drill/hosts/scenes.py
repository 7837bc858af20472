"""What is played on the hosts. Each scene has an enclosure of its own, in which this is run."""

import sys
from contextlib import ExitStack
from functools import partial, update_wrapper
from pathlib import Path

from tests.drill.checker import check
from tests.drill.drill import Halt
from tests.drill.hosts import faults
from tests.drill.hosts.installation import Hosts, LoadedDrill
from tests.drill.hosts.network import RECEIVERS, Network
from tests.drill.hosts.patroni import Patroni
from tests.drill.receivers import Receivers
from tests.drill.starving import noting_starvation

_SERVERS = "db1", "db2", "db3"
_SEED = 1


def failover(folder, network):
    """Three servers in synchronous mode."""
    cluster = Patroni(folder, network, _SERVERS, synchronous=True)
    kinds = (
        *(faults.relay_partitioned, faults.primary_isolated),
        *(faults.primary_cut_from_its_peers, faults.switchover),
    )
    return not _play_alone(folder, network, cluster, kinds).broken


def asynchronous(folder, network):
    """The control: `lossless_failover` is set wrongly, and the checker must notice."""
    cluster = Patroni(folder, network, _SERVERS, synchronous=False)
    broken = _play_alone(folder, network, cluster, [faults.primary_cut_from_its_peers]).broken
    # A caller may well crash on an action that is gone, and halt the drill.
    return any("it is gone" in case for case in broken.get("lost", ()))


def shards(folder, network):
    """Two shards with one configuration file, the same receivers, and the same keys."""
    (east := folder / "east").mkdir()
    (west := folder / "west").mkdir()
    servers = [
        Patroni(folder, network, [f"{shard.name}-db"], synchronous=False) for shard in (east, west)
    ]
    with _SharedReceivers(east, west, network) as receivers, ExitStack() as stages:
        first = stages.enter_context(Hosts(east, servers[0], network, receivers))
        config = first.configure(None)
        second = Hosts(west, servers[1], network, receivers.second, config=config)
        one, other = (LoadedDrill(stage, _SEED) for stage in (first, stages.enter_context(second)))
        isolated = update_wrapper(
            partial(faults.shard_isolated, other=other), faults.shard_isolated
        )
        verdicts = _play({one: [isolated], other: [faults.relay_partitioned]})
    return not any(verdict.broken for verdict in verdicts)


class _SharedReceivers(Receivers):
    """One memory of idempotency keys for two shards, with a ledger and a script for each."""

    def __init__(self, first, second, network):
        super().__init__(first, RECEIVERS)
        self.second = self.enter_context(Receivers(second))
        self.second._first_seen = self._first_seen
        self._network, self._prefix = network, f"{second.name}-"

    def _take(self, name, request):
        hosts = {address: host for host, address in self._network.addresses.copy().items()}
        is_seconds = hosts[request.sender].startswith(self._prefix)
        return Receivers._take(self.second if is_seconds else self, name, request)


def _play_alone(folder, network, cluster, kinds):
    (shop := folder / "shop").mkdir()
    with Receivers(shop, RECEIVERS) as receivers, Hosts(shop, cluster, network, receivers) as stage:
        return _play({LoadedDrill(stage, _SEED): kinds})[0]


def _play(plan):
    """Strike each drill with its faults while all are under load, and then judge each."""
    with ExitStack() as watching:
        for drill in plan:
            watching.enter_context(noting_starvation(drill.stage.folder, None))
        try:
            with ExitStack() as load:
                for drill in plan:
                    load.enter_context(drill.under_load())
                for drill, kinds in plan.items():
                    for fault in kinds:
                        met = faults.strike(drill, fault).items()
                        figures = ", ".join(f"{figure:,.0f} {what}" for what, figure in met)
                        print(f"{fault.__name__}: {figures}", flush=True)
            for drill in plan:
                drill.finish()
        except (Halt, TimeoutError) as problem:
            drill.note("halt", {"why": str(problem)})
    return [_judge(drill.stage) for drill in plan]


def _judge(stage):
    stage.end_processes()
    verdict = check(stage.folder, stage.database.url)
    print(f"[{stage.folder.name}] {verdict}", flush=True)
    return verdict


SCENES = {scene.__name__: scene for scene in (failover, shards, asynchronous)}

if __name__ == "__main__":
    sys.exit(0 if SCENES[sys.argv[1]](Path(sys.argv[2]), Network()) else 1)
