"""Links with their QR codes. A secret is in a link's fragment, which a browser sends nowhere."""

import segno
from fastapi import APIRouter

from tablewright.engine.play.views import Json
from tablewright.server.routes.dependencies import AllTables, Bearer, TheCaller
from tablewright.server.tables.room import CREATOR, invitation_from

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/links")
def links(table_id: str, tables: AllTables, caller: TheCaller, bearer: Bearer = None) -> Json:
    """Each link with its QR code. Where one screen has several seats, `parts` has a link that moves each alone."""
    with tables.read(table_id) as table:
        held, names = table.room.held_by(bearer), table.summary.names
    page = f"{caller.base_url}/tables/{table_id}"
    found: Json = {"watch": with_qr(page), "reachable": caller.site.url is not None}
    seats = [seat for seat in held if seat != CREATOR]
    if held:
        found["invitation"] = with_qr(f"{page}#invitation={invitation_from(held[min(held)])}")
        found["move"] = with_qr(f"{page}#move={'.'.join(held.values())}")
    if len(seats) > 1:
        found["parts"] = [{"name": names[seat]} | with_qr(f"{page}#move={held[seat]}") for seat in seats]
    return found


def with_qr(url: str) -> Json:
    return {"url": url, "qr": segno.make_qr(url, error="L").svg_inline(omitsize=True, light="#fff", border=3)}
