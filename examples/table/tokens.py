"""Makes the invitations, which are passed around, and the tokens, which never are."""

import hmac
import secrets

from messages import Json, field

RANDOM_BYTES = 24
SHORTEST_NONCE = 22
# The page takes no token so marked from a link, since whoever sent the link would have it too.
PRIVATE = "private."


def new_invitation() -> str:
    return secrets.token_urlsafe(RANDOM_BYTES)


def new_token() -> str:
    return PRIVATE + secrets.token_urlsafe(RANDOM_BYTES)


def token_for(invitation: str, request: Json) -> str:
    """The same nonce gives the same token, so a client whose reply was lost can ask again."""
    if "nonce" not in request:
        return new_token()
    if len(nonce := field(request, "nonce", str)) < SHORTEST_NONCE:
        raise ValueError(f"nonce must be at least {SHORTEST_NONCE} random characters.")
    key, text = nonce.encode(errors="replace"), invitation.encode(errors="replace")
    return PRIVATE + hmac.digest(key, text, "sha256").hex()
