"""Our own racers' names and jokes. Their rules are the engine's, and their figures `static/art/pack/ID.svg`."""

from typing import NamedTuple

from ui.app.words.catalogue import phrase as _


class Character(NamedTuple):
    name: str
    quip: str
    gag: str
    sound: str
    tint: int


PACK = {
    "my-black-cat": Character(_("Black Cat"), _("Crosses your path. On purpose."), "scooch", "meow", 0),
    "my-bowling-ball": Character(_("Bowling Ball"), _("Sees a crowd, thinks of pins."), "boulder", "rumble", 1),
    "my-cactus": Character(_("Cactus"), _("Just wants a hug. Why is everyone leaving?"), "swords", "snip", 0),
    "my-diva": Character(_("Diva"), _("Overtake me? I shall faint. Forward."), "hearts", "swoon", 2),
    "my-early-bird": Character(_("Early Bird"), _("Has been here since Tuesday."), "hatch", "whistle", 4),
    "my-grim-reaper": Character(_("Grim Reaper"), _("Lovely lead you have there."), "broom", "scheme", 3),
    "my-high-roller": Character(_("High Roller"), _("One more roll. Then I’ll stop. Promise."), "coin", "coin", 1),
    "my-pickpocket": Character(_("Pickpocket"), _("Sorry, did I bump into you?"), "mask", "zip", 0),
    "my-pogo-stick": Character(_("Pogo Stick"), _("Your head looked so springy."), "leap", "boing", 2),
    "my-sheepdog": Character(_("Sheepdog"), _("Nobody wins until everybody is tidy."), "whistle", "whistle", 1),
    "my-shy-ghost": Character(_("Shy Ghost"), _("Boo. Sorry. Was that too loud?"), "gust", "wind", 2),
    "my-skunk": Character(_("Skunk"), _("Can’t smell a thing. Can you?"), "slime", "splat", 3),
    "my-sleepwalker": Character(
        _("Sleepwalker"), _("Will be thrilled to hear about this race."), "spiral", "trance", 4
    ),
    "my-snowball": Character(_("Snowball"), _("Started small. It got out of hand."), "boulder", "rumble", 4),
    "my-time-traveller": Character(_("Time Traveller"), _("You won last time. Let’s go again."), "swap", "sparkle", 0),
    "my-tortoise": Character(_("Tortoise"), _("Has read the fable. Liked the ending."), "rosette", "pop", 3),
    "my-traffic-cop": Character(
        _("Traffic Cop"), _("Do you know how fast you were rolling?"), "red-card", "whistle", 4
    ),
    "my-vampire": Character(_("Vampire"), _("Just a sip of your speed."), "gulp", "gulp", 3),
}
