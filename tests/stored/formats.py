"""Reading a saved game as docs/programmers/records.md says to, without the engine."""

import base64
import json
import zlib


def unpacked(text):
    return json.loads(zlib.decompress(base64.b64decode(text)))


def flattened(content):
    """The same game in format 1, whose past is plain JSON."""
    saved = json.loads(content)
    if saved["format"] == 1:
        return saved
    past, _ = saved.pop("past"), saved.pop("checksum")
    older, recent = unpacked(past["older"]["log"]), unpacked(past["recent"])
    states = [state for run in past["states"] for state in unpacked(run)]
    checkpoints = [
        dict(zip(("turn", "inputs", "events", "setup", "revision"), turn, strict=True), state=state)
        for turn, state in zip(past["checkpoints"], states, strict=True)
    ]
    return saved | {"format": 1, "checkpoints": checkpoints} | {part: older[part] + recent[part] for part in older}
