"""Why turns lose points in Rivermount, and the lines that they are lost on."""

from citywright.bots.coach_profile import Cause
from citywright.rivermount.rules.state import Rivermount

CAUSES = {
    "goals": Cause(
        "This round’s Goals",
        "Missing the round’s Goals",
        "Count the turns left in the round, and finish the blocks that can still score in it.",
    ),
    "planning": Cause(
        "Later Goals",
        "Building against later Goals",
        "All six Goals are in view from the start, so choose spaces that serve two of them.",
    ),
    "landmarks": Cause(
        "Landmarks",
        "Getting too little from Landmarks",
        "A Landmark scores in every round, so fill its block early with the types on its tile.",
    ),
    "services": Cause(
        "Services",
        "Getting too little from Services",
        "A Service scores its pairs in every round, so buy early and keep its two types even.",
    ),
    "boats": Cause(
        "Boats",
        "Earning Boats too late",
        "Fill blocks one after another: two Boats buy a Service.",
    ),
    "tokens": Cause(
        "Action tokens",
        "Spending Action tokens too cheaply",
        "Keep tokens for the round’s last turns, when one action can complete a Goal.",
    ),
    "denial": Cause(
        "Denial",
        "Leaving a rival the Building that they need",
        "Before you take a Building, see what each of the others is worth to the next player.",
    ),
}


def lines(state: Rivermount) -> dict[str, str]:
    goals = {f"goal {place}": goal.name for place, goal in enumerate(state.goals)}
    others = {name: name.title() for name in ("landmarks", "services", "boats")}
    return goals | others | {"tokens": "Action tokens"}
