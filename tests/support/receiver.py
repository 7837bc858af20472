"""An HTTP server that keeps its own ledger, and misbehaves on request."""

import json
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Received:
    method: str
    path: str
    headers: Message
    body: bytes
    sender: str  # its address
    connection: socket.socket

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Answer:
    status: int = 200
    body: bytes = b""
    headers: dict = field(default_factory=dict)

    def __call__(self, handler):
        handler.send_response(self.status)
        for name, value in {"Content-Length": len(self.body), **self.headers}.items():
            handler.send_header(name, str(value))
        handler.end_headers()
        handler.wfile.write(self.body)


def drop(handler):
    """Close the connection, having read the request, without a reply."""
    handler.close_connection = True
    handler.connection.shutdown(socket.SHUT_RDWR)


def hang(handler):
    """Say nothing until the client gives up."""
    handler.close_connection = True
    handler.connection.recv(1)


class Stall:
    """Hold each reply until the test calls `release`."""

    def __init__(self, then=None):
        self._released = threading.Event()
        self.release = self._released.set
        self._then = then or Answer()

    def __call__(self, handler):
        self._released.wait(170)
        self._then(handler)


class Receiver:
    """Answers with each of `script` in turn, and then with whatever `respond(request)` returns.

    An answer is any function of the request handler, such as `Answer(503)`, `drop` or `hang`.
    """

    def __init__(self, port=0, tls=None, address="127.0.0.1"):
        self.requests = []
        self.script = []
        self.respond = lambda request: Answer()
        self._lock = threading.Lock()
        self._server = _Server((address, port), _Handler)
        self._server.receiver = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://{address}:{self.port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    @property
    def events(self):
        """The `type` of each webhook, in the order of arrival."""
        return [request.json["type"] for request in self.requests]

    def answer_for(self, request):
        with self._lock:
            self.requests.append(request)
            return self.script.pop(0) if self.script else self.respond(request)


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):  # Clients are killed, and give up, all the time here.
            super().handle()

    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) == length:
            sender = self.client_address[0]
            request = Received(self.command, self.path, self.headers, body, sender, self.connection)
            self.server.receiver.answer_for(request)(self)

    do_GET = do_PUT = do_PATCH = do_DELETE = do_POST

    def log_message(self, *arguments):
        pass
