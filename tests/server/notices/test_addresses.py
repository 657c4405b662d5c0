import pytest

from tablewright.engine.errors import TablewrightError
from tablewright.server.errors import Refusal
from tablewright.server.notices.addresses import Address, check_allowed, checked_host, webhook

ALLOWED = ("https://ntfy.sh", "https://discord.com")


@pytest.mark.parametrize(
    "url",
    [
        "https://fcm.googleapis.com/fcm/send/a:APA91-b_c",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA=",
        "https://web.push.apple.com/QAbc",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2bA",
    ],
)
def test_the_known_push_services_need_no_leave(url):
    check_allowed(Address("push", url, True), ())
    with pytest.raises(Refusal, match="sends no webhooks"):
        webhook(url, True, ())


@pytest.mark.parametrize(
    "form",
    [
        "http://{}/a",
        "https://{}:8443/a",
        "https://{}:99999/a",
        "https://{}.other.test/a",
        "https://not{}/a",
        "https://{}@other.test/a",
        "https://other.test\\@{}/a",
        "https://other.test#{}/a",
        "https://other.test/{}",
        "https://{}/a\r\nHost: other.test",
        "ntfys://{}/a",
        "http://127.0.0.1/a",
        "",
    ],
)
def test_no_other_host_is_accepted(form):
    with pytest.raises(Refusal):
        check_allowed(Address("push", form.format("fcm.googleapis.com"), True), ALLOWED)
    with pytest.raises(Refusal):
        webhook(form.format("ntfy.sh"), True, ALLOWED)


@pytest.mark.parametrize(
    "url",
    ["ntfy.sh", "ntfy.sh/a/b", "ntfy.sh/a?redirect=yes", "discord.com/a", "discord.com/api/webhooks/1/a?template=b"],
)
def test_a_webhook_has_its_services_shape_and_no_options(url):
    with pytest.raises(Refusal, match="looks like"):
        webhook(f"https://{url}", True, ALLOWED)


def test_an_operator_names_a_host_or_an_origin():
    given = ["NTFY.sh", "https://ntfy.sh:443/", "http://box.test:8080"]
    assert list(map(checked_host, given)) == ["https://ntfy.sh", "https://ntfy.sh", "http://box.test:8080"]
    for wrong in ("*", "ntfy.sh/topic", ""):
        with pytest.raises(TablewrightError, match="A host for notices looks like"):
            checked_host(wrong)
