"""`Outbox` and `AsyncOutbox`, with which an agent's process proposes and reads actions."""
