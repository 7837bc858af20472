"""Known lists."""

from gate.policy import memory
