"""A stand-in on loopback for a push service and an ntfy server."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class Inbox:
    """It answers with `status` once `open` is set. A redirect leads back to it, at /elsewhere."""

    def __init__(self):
        self.requests, self.status, self.open = [], 200, threading.Event()
        self.open.set()
        self._key, self._secret, inbox = ec.generate_private_key(ec.SECP256R1()), os.urandom(16), self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                inbox.requests.append((self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
                inbox.open.wait()
                self.send_response(inbox.status)
                self.send_header("Location", "/elsewhere")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()

    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        p256dh, auth = (base64.urlsafe_b64encode(each).decode().rstrip("=") for each in (point, self._secret))
        return {"endpoint": f"{self.url}/push", "p256dh": p256dh, "auth": auth}

    def pushes(self):
        """Decrypted, as the browser would."""
        bodies = (body for path, _, body in self.requests if path == "/push")
        return [json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._secret)) for body in bodies]

    def posts(self):
        return [json.loads(body) for path, _, body in self.requests if path == "/"]
