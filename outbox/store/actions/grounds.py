"""What a verdict or an approval rested on, as its event keeps it for good."""

from pydantic import BaseModel, ConfigDict


class Grounds(BaseModel):
    """Only names that the operator chose, and codes, since no erasure reaches an event."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    rules: tuple[str, ...] = ()
    tool: str | None = None
    concerns: tuple[str, ...] = ()  # why it was held, as in `Terms`
    click: str | None = None  # shared by the approvals that a person gave in one decision

    @classmethod
    def read(cls, text: str | None) -> "Grounds":
        return cls.model_validate_json(text) if text else _NONE

    def written(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


_NONE = Grounds.model_construct()
