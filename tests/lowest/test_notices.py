from tablewright.server.notices import delivery
from tablewright.server.notices.addresses import webhook
from tablewright.server.notices.delivery import Notice, Outcome
from tests.server.inbox import Inbox


def test_a_push_and_a_webhook_are_sent_and_follow_no_redirect():
    notice, key = Notice("Your turn", "Pig is waiting.", ""), delivery.new_push_key()
    with Inbox() as inbox:
        device, topic = delivery.subscription(**inbox.subscription()), webhook(f"{inbox.url}/a", True, [inbox.url])
        for inbox.status, outcome in ((200, Outcome.SENT), (307, Outcome.FAILED)):
            assert (delivery.push(device, notice, key, None), delivery.post(topic, notice, None)) == (outcome, outcome)
        assert [path for path, _, _ in inbox.requests] == ["/push", "/"] * 2
        assert inbox.pushes()[0]["body"] == inbox.posts()[0]["message"] == "Pig is waiting."
