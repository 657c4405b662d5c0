"""A player's identity, which is their browser's key: its name, and the private link that takes it to another device."""

from fastapi import APIRouter, Response

from tablewright.engine.play.views import Json
from tablewright.server.errors import Missing, Stale
from tablewright.server.routes.dependencies import AllTables, Body, TheCaller
from tablewright.server.routes.seats.links import with_qr
from tablewright.server.security import keys
from tablewright.server.tables.identities import Identity, identity_of

router = APIRouter(prefix="/api", include_in_schema=False)


class PrivateLink(Body):
    key: str
    bring: bool = False  # The caller knows that what this browser holds will go to whoever has that link.


@router.get("/me")
def me(tables: AllTables, caller: TheCaller) -> Json:
    if not caller.has_key:
        raise Stale("This browser has sent no cookie. Allow cookies for this site, and load the page again.")
    about = {"name": identity_of(tables.store, caller.key).name, "reachable": caller.site.url is not None}
    return about | with_qr(f"{caller.base_url}/#me={caller.key}")


@router.get("/me/tables")
def own_tables(tables: AllTables, caller: TheCaller) -> list[str]:
    """A page that was loaded without its cookie asks, and so does one that is waiting for a seat."""
    return [listing.id for listing in tables.store.tables_of(caller.owner)]


@router.post("/me/preview")
def preview(body: PrivateLink, tables: AllTables, caller: TheCaller) -> Json:
    """What a private link would bring here, and what this browser has of its own."""
    theirs, own = _linked(tables, body.key), identity_of(tables.store, caller.key)
    return {"name": theirs.name, "tables": theirs.tables, "same": keys.same(body.key, caller.key), "own": own.has_any}


@router.post("/me")
def become(body: PrivateLink, tables: AllTables, caller: TheCaller) -> Response:
    """This browser becomes one more device of that player. The others keep their seats too."""
    _linked(tables, body.key)
    if not keys.same(body.key, caller.key) and identity_of(tables.store, caller.key).has_any:
        if not body.bring:
            raise Stale("This browser has games of its own. Agree to bring them along, or use another browser.")
        tables.adopt(caller.key, body.key)
    return caller.with_new_key(Response(status_code=204), body.key)


@router.post("/me/renew")
def renew(tables: AllTables, caller: TheCaller) -> Response:
    """The old link stops working, and every other device only watches."""
    if caller.site.own_key and keys.same(caller.key, caller.site.own_key):  # The next start would bring it back.
        raise Stale(
            "This link is the server's own. For a new one, delete browser.key in its data folder and restart it."
        )
    key = keys.new_key()
    tables.adopt(caller.key, key)
    return caller.with_new_key(Response(status_code=204), key)


def _linked(tables: AllTables, key: str) -> Identity:
    identity = identity_of(tables.store, key)
    if not keys.is_key(key) or not identity.has_any:
        raise Missing("That private link has no games. It may have been cut short, or replaced by a new one.")
    return identity
