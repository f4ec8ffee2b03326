"""Our tracks' names, and each track's character. The keys are those of `engine.season.tracks.VENUES`."""

from ui.app.words.catalogue import Phrases, phrase

VENUE_NAMES = Phrases(
    {
        "mild": phrase("Mild Mile"),
        "wild": phrase("Wild Wilds"),
        "sugar": phrase("Sugar Rush"),
        "bog": phrase("Soggy Bottom"),
        "space": phrase("Milky Way"),
        "ice": phrase("Glacier Run"),
        "clock": phrase("Clock Tower"),
        "farm": phrase("Hurdle Farm"),
        "dunes": phrase("Endless Dunes"),
        "peak": phrase("Heartbreak Hill"),
        "sea": phrase("Whirlpool Bay"),
        "haunt": phrase("Trick or Treat"),
    }
)
VENUE_NOTES = Phrases(
    {
        "mild": phrase("No signs at all. Only the powers count."),
        "wild": phrase("A bit of everything: stars, footprints and arrows."),
        "sugar": phrase("Every arrow points ahead, so it is over in a flash."),
        "bog": phrase("Footprints everywhere. It pays to move on other racers’ turns."),
        "space": phrase("Eight stars. Many small steps collect the most."),
        "ice": phrase("One slide leads to the next, and two end in a fall."),
        "clock": phrase("Long ladders and long drops. It pays to choose where you stop."),
        "farm": phrase("A hurdle on every fifth space, and three springboards."),
        "dunes": phrase("Every arrow points back. A long race suits powers that keep paying."),
        "peak": phrase("Easy until the last six spaces, where leads go to die."),
        "sea": phrase("The currents pull everyone onto the same three spaces."),
        "haunt": phrase("Each arrow ends on a star or on footprints."),
    }
)
