"""All that the public API says of an installation, apart from what depends on the present time."""

from outbox.workspace import Workspace
from tests.workspace.trees import picture


def read_all(site):
    """Each part is a list or a mapping of records. Later releases may add parts."""
    box = site.box
    actions = box.list(limit=1000)
    runs = [*box.list_runs(limit=1000), *box.list_runs(state="pruned")]
    kept = [run.id for run in runs if run.state != "pruned"]
    status = site.cli("status")
    audit = site.cli("audit", "--id", site["edited"].id, "--id", site["reopened"].id)
    return {
        "actions": {one.key: _without(one.to_dict(), "waiting_for") for one in actions},
        "events": {one.key: _dicts(box.events(one)) for one in actions},
        "pruned": {"pruned": _without(site["pruned"].to_dict(), "waiting_for")},
        "audit": [_without(entry, "proof") for entry in audit],
        "runs": {run.id: run.to_dict() for run in runs},
        "journals": {run: _dicts(box.journal(run)) for run in kept},
        "snapshots": {run: box.run_at(run).to_dict() for run in kept},
        "memory": {key: _dicts(box.memory_versions(key)) for key in ("mood", "plan")},
        "reviewers": _dicts(site.gate.reviewers()),
        "tokens": site.cli("token", "list"),
        "policies": site.cli("policy", "versions"),
        "pauses": status["pauses"],
        "known": _dicts(site.gate.known()),
        "standing": _dicts(site.gate.standing_approvals()),
    }


def read_checkpoints(folder):
    return _dicts(Workspace(folder).list())


def read_files(folder):
    """Each path's mode, with its bytes as Latin-1 text or its target. Logs are ignored."""
    return {
        name: [oct(mode), content.decode("latin-1") if isinstance(content, bytes) else content]
        for name, (mode, content) in sorted(picture(folder).items())
        if not name.endswith(".log")
    }


def narrowed(found, expected):
    """What was found, less the fields that the sample's release didn't have."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {name: narrowed(found[name], expected[name]) for name in expected if name in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(narrowed, found, expected))
    return found


def _dicts(records):
    return [record.to_dict() for record in records]


def _without(record, name):
    return {field: value for field, value in record.items() if field != name}
