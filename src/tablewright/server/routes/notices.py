"""Where a player is sent notices. An address is a secret, so no reply repeats one."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from tablewright.engine.play.views import Json
from tablewright.server.errors import Forbidden, Missing
from tablewright.server.notices import addresses, delivery
from tablewright.server.notices.addresses import MAX_URL, Address
from tablewright.server.notices.delivery import Notice, Outcome
from tablewright.server.notices.notifier import Notifier
from tablewright.server.routes.dependencies import AllTables, Body, Caller, TheCaller
from tablewright.server.storage.notice_store import Kept
from tablewright.server.tables.registry import TableRegistry

router = APIRouter(prefix="/api/notices")


class Subscription(Body):
    endpoint: Annotated[str, Field(max_length=MAX_URL)]
    p256dh: Annotated[str, Field(max_length=88)]
    auth: Annotated[str, Field(max_length=24)]


class Webhook(Body):
    url: Annotated[str, Field(max_length=MAX_URL)]
    private: bool = False


async def _notifier(request: Request) -> Notifier:
    notifier: Notifier = request.app.state.notifier
    return notifier


def _own_address(address_id: str, tables: AllTables, caller: TheCaller) -> Kept:
    for kept in tables.store.notices.addresses(caller.owner):
        if kept.address.id == address_id:
            return kept
    raise Missing("You have no such address for notices.")


TheNotifier = Annotated[Notifier, Depends(_notifier)]
OwnAddress = Annotated[Kept, Depends(_own_address)]


@router.get("")
def notices(tables: AllTables, notifier: TheNotifier, caller: TheCaller) -> Json:
    return {
        "addresses": [_described(*kept) for kept in tables.store.notices.addresses(caller.owner)],
        "hosts": caller.site.notify_hosts,
        "push_key": delivery.public_half(notifier.push_key()),
    }


@router.post("/push", status_code=201)
def add_push(body: Subscription, tables: AllTables, caller: TheCaller) -> Json:
    address = delivery.subscription(body.endpoint, body.p256dh, body.auth)
    addresses.check_allowed(address, caller.site.notify_hosts)
    return _add(address, tables, caller)


@router.post("/webhooks", status_code=201)
def add_webhook(body: Webhook, tables: AllTables, caller: TheCaller) -> Json:
    return _add(addresses.webhook(body.url, body.private, caller.site.notify_hosts), tables, caller)


@router.post("/{address_id}/test")
async def send_test(kept: OwnAddress, notifier: TheNotifier, caller: TheCaller) -> Json:
    """It waits on the event loop, so that a slow service holds no thread that a move needs."""
    caller.limits.test_notices.take(caller.address)
    sending = notifier.send(caller.owner, kept, Notice("Tablewright", "Notices will reach you here.", ""))
    return {"sent": await asyncio.wrap_future(sending) is Outcome.SENT}


@router.delete("/{address_id}", status_code=204)
def remove_address(kept: OwnAddress, tables: AllTables, caller: TheCaller) -> None:
    tables.store.notices.remove(caller.owner, kept.address.id)


def _add(address: Address, tables: TableRegistry, caller: Caller) -> Json:
    if not tables.store.tables_of(caller.owner):
        raise Forbidden("Notices are for players. Take a seat at a table first.")
    caller.limits.addresses.take(caller.address)
    tables.store.notices.add(caller.owner, address)
    return _described(address, False)


def _described(address: Address, failed: bool) -> Json:
    host = addresses.parsed(address.url).host
    return {"id": address.id, "kind": address.kind, "host": host, "private": address.private, "failed": failed}
