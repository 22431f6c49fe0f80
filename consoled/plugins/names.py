"""Games' names as people type them."""


def plain_name(written: str) -> str:
    """`soccer-pong` for "Soccer Pong" and for `Soccer_Pong`."""
    return "-".join(written.lower().replace("_", " ").split())
