"""Whether JSON keeps all of a payload. What a dump masks or drops would be sent that way."""

from collections.abc import Mapping, Set

from pydantic import BaseModel, Secret, SecretBytes, SecretStr
from pydantic_core import to_jsonable_python

from outbox.text.validation import field_path


def check_kept(given: object, read: object, path: tuple[str | int, ...] = ()) -> None:
    """Raise ValueError where `read`, which has been through JSON, says less than `given`."""
    if isinstance(given, (str, int, float)) and given == read:
        return
    # Most values are these, and the tests below cost far more than the walk itself.
    if given is read is None or (type(given) in (list, dict) and not given and given == read):
        return
    if type(given) is list and type(read) is list and len(given) == len(read):
        for position, member in enumerate(given):
            check_kept(member, read[position], (*path, position))
        return
    if type(given) is dict and type(read) is dict and list(given) == list(read):
        for name, member in given.items():
            check_kept(member, read[name], (*path, str(name)))
        return
    if isinstance(given, Set):
        raise _lost(path, "is a set, whose order would differ on a replay; use a sorted list")
    if isinstance(given, Secret | SecretStr | SecretBytes):
        raise _lost(path, "is a secret, which would be sent as stars; reviewers see all of it")
    if isinstance(given, BaseModel) and isinstance(read, BaseModel):
        fields = _fields(read)
        for name, member in _fields(given).items():
            if name not in fields:
                raise _lost((*path, name), "would be lost: the declared type has no such field")
            check_kept(member, fields[name], (*path, name))
    elif isinstance(given, Mapping) and isinstance(read, Mapping):
        if len(given) != len(read):
            raise _lost(path, "loses keys when it is written as JSON")
        # By position, because JSON turns keys into text.
        for (name, member), (new_name, kept) in zip(given.items(), read.items(), strict=True):
            if isinstance(name, str) and name != new_name:
                raise _lost((*path, name), "is a key that changes when it is written as JSON")
            check_kept(member, kept, (*path, str(name)))
    elif (
        isinstance(given, list | tuple)
        and isinstance(read, list | tuple)
        and len(given) == len(read)
    ):
        for position, member in enumerate(given):
            check_kept(member, read[position], (*path, position))
    # A field without a precise type gets its value back in JSON's form, which loses nothing.
    elif given != read and to_jsonable_python(given, serialize_unknown=True) != read:
        raise _lost(path, "changes when it is written as JSON and read back")


def _fields(model: BaseModel) -> dict[str, object]:
    declared = {name: getattr(model, name) for name in type(model).model_fields}
    return declared | (model.model_extra or {})


def _lost(path: tuple[str | int, ...], problem: str) -> ValueError:
    return ValueError(f"{field_path('', path)} {problem}")
