"""Works out what is wrong with a room, soon enough to say so within 15 seconds."""

from engine.room import Room

NO_RELAY_AFTER, NO_ROUTE_AFTER, NOBODY_AFTER = 8, 10, 11
NO_ROUTE_FOR = 120  # whoever it was has given up by then


def diagnose(room: Room, began: float, online_at: float, offered_at: float | None) -> str:
    """A key of `words.TROUBLES`, "stranded", or nothing. The times are the carrier's."""
    now, ledger, alone = room.now, room.ledger, len(room.connected) == 1
    between_games = ledger.game is None
    offered = None if offered_at is None or not alone else now - offered_at
    if room.idle and not (ledger.game and ledger.game.over):
        return "idle"
    if any(link.other_version for link in room.post.links.values()) and (between_games or not room.running):
        return "version"
    if room.post.turned_away and alone:
        return "full"
    if now - online_at >= NO_RELAY_AFTER and (between_games or (alone and not room.running)):
        return "no-relay"
    if offered is not None and NO_ROUTE_AFTER <= offered < NO_ROUTE_FOR and (between_games or not room.running):
        return "no-route"
    if room.stranded:
        return "stranded"
    if room.seat is None and not room.led and now - began >= NOBODY_AFTER:
        return "no-host" if not alone else "nobody" if offered is None or now - began >= NOBODY_AFTER + 3 else ""
    return ""
