"""What 0.1.0 could store: an action that follows another tenant's."""


def moved_to(site, tenant, action):
    """Give an action to another tenant than the one that it was proposed for."""
    site.sql("UPDATE outbox_actions SET tenant = :to WHERE id = :id", to=tenant, id=action.id)
    return action
