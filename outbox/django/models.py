"""No models. Django signals a migration only to an app that has this module."""
