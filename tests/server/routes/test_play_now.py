"""Play now, and then anything that the page offers."""

import pytest

from tests.server.helpers import serving
from tests.server.routes.newcomer import Newcomer


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_newcomer_to_trice_meets_no_error(database, seed):
    with serving(database, seed) as client:
        newcomer = Newcomer(client, "trice", seed)
        newcomer.play(60)
        assert newcomer.done >= {"/answers", "/orders", "/preferences"}
        assert not newcomer.screen["stuck"]
