"""A record that won't open may still be handed on, so its sealed line-ups are taken out without playing it."""

import json
import re
from contextlib import suppress

from engine.formats.record import checksum

LINE_UP = r"\[\s*\d+\s*,\s*\[[^][]*(?:\]\s*\]?|$)"  # an entry whose value is a list; it may be cut short
# A run of them has been revealed if another kind of entry follows it.
RUN = re.compile(rf"(?:,?\s{{0,40}}{LINE_UP})+(\s*,\s*\[\s*(?:null|\d+\s*,\s*[^\s[]))?")


def without_secrets(text: str) -> str:
    """A sound record from a newer version stays sound, and a damaged one stays damaged."""
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        record = json.loads(text)
        last = record["last"]
        if record["check"] == checksum(record):
            if last["position"]["phase"] != "line-up":
                return text
            record["entries"] = record["entries"][: last["entries"]]
            told = record["events"]
            record["events"] = told[: last["events"]] + [e for e in told[last["events"] :] if e["kind"] != "sealed"]
            return json.dumps(record | {"check": checksum(record)}, separators=(",", ":"))
    return RUN.sub(lambda run: run[0] if run[1] else "", text)
