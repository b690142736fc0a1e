"""Who may log in: a file of names and password hashes in the knowledge base's folder."""

import hashlib
import hmac
import json
import os
import secrets
import time
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from kgqa.errors import KgqaError, UsageError

FILE_NAME = "users.json"
SHORTEST_PASSWORD = 8
SESSION_SECONDS = 12 * 3600
SALT_BYTES = 16


class Session(NamedTuple):
    user: str
    stored: str  # the hash that it logged in under: a new password or a removal ends the session
    ends: float


def hashed(password: str, salt: bytes) -> str:
    # One of OWASP's recommended settings for scrypt; it needs 16 MB.
    return (salt + hashlib.scrypt(password.encode(), salt=salt, n=2**14, r=8, p=5)).hex()


class Accounts:
    """The file is read at every check, so changes hold without a restart."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._sessions: dict[str, Session] = {}
        self._key = secrets.token_bytes(32)

    def hashes(self) -> dict[str, str]:
        try:
            hashes: dict[str, str] = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return {}
        except ValueError as error:
            raise KgqaError(f"{self.path} is damaged ({error}); delete it and add the users again") from error
        return hashes

    def add(self, user: str, password: str) -> None:
        """Also sets an existing user's password."""
        if not user or user != user.strip() or ":" in user or not user.isprintable():
            raise UsageError("a user's name is printable text with no colon, and no space at either end")
        if len(password) < SHORTEST_PASSWORD:
            raise UsageError(f"a password needs at least {SHORTEST_PASSWORD} characters")
        with FileLock(self.path.with_suffix(".lock")):
            self._save(self.hashes() | {user: hashed(password, secrets.token_bytes(SALT_BYTES))})

    def remove(self, user: str) -> None:
        with FileLock(self.path.with_suffix(".lock")):
            hashes = self.hashes()
            if hashes.pop(user, None) is None:
                raise UsageError(f"there is no user {user}")
            self._save(hashes)

    def _save(self, hashes: dict[str, str]) -> None:
        staged = self.path.with_suffix(".new")
        with open(staged, "w", encoding="ascii", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            json.dump(hashes, file, indent=1)
        staged.replace(self.path)

    def log_in(self, user: str, password: str, token: str | None = None) -> str | None:
        """A session's token, or None. Slow on purpose, and equally so for an unknown name."""
        stored = self.hashes().get(user, "")
        if not hmac.compare_digest(stored, hashed(password, bytes.fromhex(stored[: 2 * SALT_BYTES]))):
            return None
        now = time.monotonic()
        token = token or secrets.token_urlsafe(32)
        running = {key: session for key, session in self._sessions.copy().items() if session.ends > now}
        self._sessions = running | {token: Session(user, stored, now + SESSION_SECONDS)}
        return token

    def token_for(self, credentials: str) -> str:
        """For programs, which send their password with every request: it is then hashed slowly only once."""
        return hmac.new(self._key, credentials.encode(), "sha256").hexdigest()

    def user_of(self, token: str) -> str | None:
        session = self._sessions.get(token)
        if session and session.ends > time.monotonic() and self.hashes().get(session.user) == session.stored:
            return session.user
        return None

    def log_out(self, token: str) -> None:
        self._sessions.pop(token, None)
