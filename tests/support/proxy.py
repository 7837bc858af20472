"""A TCP proxy in front of the tests' PostgreSQL, which loses commits or answers on request."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

import sqlalchemy as sa


class DatabaseProxy:
    def __init__(self, url):
        url = sa.make_url(url)
        self.upstream = (url.host, url.port or 5432)
        self.struck = threading.Event()
        self.silent_from = None  # text at which a connection stops answering
        self.handlers = []
        self._statement = self._fault = None
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.proxy = self
        through = url.set(host="127.0.0.1", port=self._server.server_address[1])
        in_the_clear = through.update_query_dict({"sslmode": "disable"})
        self.url = in_the_clear.render_as_string(hide_password=False)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def spoil_commit_of(self, statement, fault):
        """Strike once, at the next transaction that holds this text.

        `fault` is "commit_lost", "acknowledgement_lost", or "silence": committed, and left open.
        """
        self._statement, self._fault = statement.encode(), fault

    def forget_connections(self):
        """As a firewall does: those that are open get no more answers, and aren't told."""
        for handler in self.handlers:
            handler.fault = "silence"

    def fault_for(self, transaction):
        transaction = transaction.replace(b'"public".', b"")  # Our statements name their schema.
        with self._lock:
            if self._statement and self._statement in transaction and not self.struck.is_set():
                self.struck.set()
                return self._fault
        return None


class _Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


class _Handler(BaseRequestHandler):
    fault = None

    def handle(self):
        proxy, transaction = self.server.proxy, b""
        proxy.handlers.append(self)
        with suppress(OSError), socket.create_connection(proxy.upstream) as database:
            for end in (database, self.request):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._pass_replies, args=[database], daemon=True).start()
            try:
                while part := self.request.recv(65536):
                    transaction += part
                    if b"COMMIT\0" in transaction or b"COMMIT;\0" in transaction:
                        self.fault, transaction = proxy.fault_for(transaction), b""
                    if proxy.silent_from and proxy.silent_from.encode() in part:
                        self.fault = "silence"
                        proxy.struck.set()
                    if self.fault == "commit_lost":
                        break
                    database.sendall(part)
            finally:
                database.shutdown(socket.SHUT_RDWR)

    def _pass_replies(self, database):
        with suppress(OSError):
            while (part := database.recv(65536)) and self.fault != "acknowledgement_lost":
                if self.fault != "silence":
                    self.request.sendall(part)
        with suppress(OSError):
            self.request.shutdown(socket.SHUT_RDWR)
