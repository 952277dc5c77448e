"""Why turns lose points in Akropolis and its expansions, and the lines that they are lost on."""

from citywright.akropolis.rules.state import Akropolis
from citywright.bots.coach_profile import Cause

CAUSES = {
    "stones": Cause(
        "Stones",
        "Running short of Stones",
        "Cover Quarries, and pay only for a tile that earns it: Stones buy your next choice.",
    ),
    "denial": Cause(
        "Denial",
        "Leaving a rival the tile that they need",
        "Before you take a tile, see what each of the others is worth to the next player.",
    ),
    "plazas": Cause(
        "Plazas",
        "Giving up stars",
        "A Plaza multiplies the Districts still to come as well, so take it early and keep it.",
    ),
    "height": Cause(
        "Building upward",
        "Leaving too little to build on",
        "Lay Quarries side by side on one level, so that a later tile can cover them together.",
    ),
    "houses": Cause(
        "Houses",
        "Getting too little from Houses",
        "Only the largest group scores, so join new Houses to it and leave it room to grow.",
    ),
    "markets": Cause(
        "Markets",
        "Getting too little from Markets",
        "Keep Markets apart, and raise them where the stars are or will be.",
    ),
    "barracks": Cause(
        "Barracks",
        "Getting too little from Barracks",
        "Lay Barracks on an edge that you will not build beyond.",
    ),
    "temples": Cause(
        "Temples",
        "Getting too little from Temples",
        "Lay Temples in hollows or on top of the City, where they are soon surrounded.",
    ),
    "gardens": Cause(
        "Gardens",
        "Getting too little from Gardens",
        "Gardens always score and their Plazas have the most stars, so raise them.",
    ),
    "cards": Cause(
        "Athena’s cards",
        "Falling behind on Athena’s cards",
        "Build towards the cards: each brings a Mini-tile, and all four multiply your Stones.",
    ),
    "challenges": Cause(
        "Challenges",
        "Missing Challenges",
        "Only Altars bring stars, so shape your City for a Challenge whose Plaza is free.",
    ),
    "hand": Cause(
        "The hand",
        "Playing the wrong tile from the hand",
        "Spend your weakest tile in your City, and keep the best for the Capital.",
    ),
}

SOURCES = {
    "stars": ("fewer stars", "more stars"),
    "height": ("built lower", "built higher"),
    "cards": ("fewer cards completed", "more cards completed"),
}


def lines(state: Akropolis) -> dict[str, str]:
    return {name: name.title() for score in state.scores() for name in score.lines}
