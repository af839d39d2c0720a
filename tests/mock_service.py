"""The answers' service, on loopback."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

WORD = "mochi"


def reply(body, status=200, **headers):
    def send(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    return send


class MockService(ThreadingHTTPServer):
    """Gives WORD for every day, unless `replies` has a function for that day."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.asked, self.agents, self.replies = [], set(), {}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        day = self.path.removeprefix("/").removesuffix(".json")
        self.server.asked.append(day)
        self.server.agents.add(self.headers["User-Agent"])
        usual = reply({"id": 7, "solution": WORD, "print_date": day})
        with suppress(OSError):  # the client may hang up
            self.server.replies.get(day, usual)(self)

    def log_message(self, *_):
        pass
