"""Keeping up under load: each member's share of costly work, and which work is already too late."""

import math
import time

from bot.i18n import catalogue
from bot.solving import Busy

_ = catalogue(__file__)

ANSWER_WITHIN = 3.0
"""Seconds that Discord waits for the first response."""

BURST = 10
SECONDS_EACH = 3
_SWEEP_ABOVE = 1000
_WINDOW_SECONDS = 30


class Throttle:
    """A member may ask for BURST costly things at once, then one every SECONDS_EACH."""

    def __init__(self) -> None:
        self._rested_at: dict[int, float] = {}
        self._sweep_above = _SWEEP_ABOVE

    def spend(self, user_id: int, now: float) -> None:
        rested_at = max(now, self._rested_at.get(user_id, now)) + SECONDS_EACH
        if (wait := rested_at - now - BURST * SECONDS_EACH) > 0:
            raise Busy(
                _.plural(
                    "That is a lot at once. Please try again in {n} second.",
                    "That is a lot at once. Please try again in {n} seconds.",
                    math.ceil(wait),
                )
            )
        self._rested_at[user_id] = rested_at
        if len(self._rested_at) > self._sweep_above:
            self._rested_at = {user: at for user, at in self._rested_at.items() if at > now}
            self._sweep_above = max(_SWEEP_ABOVE, 2 * len(self._rested_at))


class Arrivals:
    """Tells when an interaction was made, on our own monotonic clock.

    Its id holds Discord's time, but the host's clock may be minutes off, and trusting it would
    drop everything as expired. So the quickest recent arrival is taken to have had no delay.
    """

    def __init__(self) -> None:
        self._least = self._least_before = math.inf
        self._window = 0

    def made_at(self, interaction_id: int) -> float:
        now, stamped = time.monotonic(), (interaction_id >> 22) / 1000
        if (window := int(now // _WINDOW_SECONDS)) != self._window:
            self._least_before = self._least if window == self._window + 1 else math.inf
            self._least, self._window = math.inf, window
        self._least = min(self._least, now - stamped)
        return stamped + min(self._least, self._least_before)
