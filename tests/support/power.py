"""Stands in for systemd's end of the power sockets."""


class FakePower:
    """It notes each request, and nothing comes of it."""

    def __init__(self, store):
        self.requests = []
        self._store = store

    def request(self, action):
        assert self._store.settled or not self._store.saving, "it was asked for before the scores were saved"
        self.requests.append(action)
