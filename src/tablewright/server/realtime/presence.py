"""Who is connected to each table, through this server and through others."""

import time

from tablewright.server.realtime.relay import Company

HEARTBEAT = 10.0  # Each server repeats its company this often. One that misses three beats is taken to be dead.


class Presence:
    """Changed by the event loop alone. Each table's dict is replaced whole, so any thread may read it."""

    def __init__(self) -> None:
        self._tables: dict[str, dict[str, tuple[Company, float]]] = {}

    def note(self, company: Company) -> bool:
        """Whether that is news."""
        servers = dict(self._tables.get(company.table, {}))
        before = servers.pop(company.server, (Company(company.server, company.table), 0.0))[0]
        if company.seats or company.watchers:
            servers[company.server] = company, time.monotonic()
        self._tables[company.table] = servers
        if not servers:
            del self._tables[company.table]
        return before != company

    def lapsed(self) -> list[Company]:
        """An empty company for each that has not been repeated."""
        since = time.monotonic() - 3 * HEARTBEAT
        heard = (each for servers in self._tables.values() for each in servers.values())
        return [Company(company.server, company.table) for company, at in heard if at < since]

    def at(self, table_id: str) -> tuple[set[int], int]:
        """The seats that are connected, and how many spectators."""
        companies = [company for company, _ in self._tables.get(table_id, {}).values()]
        return {seat for each in companies for seat in each.seats}, sum(each.watchers for each in companies)
