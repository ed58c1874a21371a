"""Real servers and clients for tests. Messages are dicts in protobuf's JSON mapping."""

from .client import Client, Closed, Refused, play
from .server import Server
from .system import BIN, PATIENCE, ROOT, SANITIZER_REPORT, environment, wait_for

__all__ = [
    "BIN", "PATIENCE", "ROOT", "SANITIZER_REPORT", "Client", "Closed", "Refused", "Server",
    "environment", "play", "wait_for",
]
