"""A server's settings, and the weeks and months of its time zone."""

from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from bot.i18n import Language, Refusal, catalogue, quoted
from bot.storage.database import Reader, Transaction

_ = catalogue(__file__)

_NICKNAMES = dict.fromkeys(("kst", "korea", "한국", "서울"), "Asia/Seoul")


class Server(NamedTuple):
    language: Language | None = None
    time_zone: str | None = None

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    def today(self, now: float) -> date:
        return datetime.fromtimestamp(now, self.zone).date()

    def at(self, day: date, minute: int = 0) -> float:
        """A local time. One that a clock change skips comes an hour later; one it repeats, once."""
        return datetime.combine(day, time(*divmod(minute, 60)), self.zone).timestamp()


class Period(NamedTuple):
    first: date
    last: date
    start: float
    end: float


def period(server: Server, unit: Literal["week", "month"], now: float, back: int = 0) -> Period:
    """This week or month, or the one `back` before it. Weeks start on Monday."""
    today = server.today(now)
    if unit == "week":
        first = today - timedelta(today.weekday() + 7 * back)
        following = first + timedelta(7)
    else:
        months = today.year * 12 + today.month - 1 - back
        first, following = (date(m // 12, m % 12 + 1, 1) for m in (months, months + 1))
    return Period(first, following - timedelta(1), server.at(first), server.at(following))


@cache
def zone_names() -> list[str]:
    # Etc/GMT+9 is nine hours behind UTC, the opposite of what anyone means by it.
    places = (
        n for n in available_timezones() if "/" in n and not n.startswith(("Etc/", "SystemV"))
    )
    return list(dict.fromkeys(["Asia/Seoul", "UTC", *sorted(places)]))


def read_zone(text: str) -> str:
    wanted = text.strip().casefold().replace(" ", "_")
    matches = [n for n in zone_names() if wanted in (n.casefold(), n.casefold().split("/")[-1])]
    if name := _NICKNAMES.get(wanted) or next(iter(matches), None):
        return name
    raise Refusal(
        _(
            "I do not know the time zone {text}. Pick one from the list, such as `Asia/Seoul`.",
            text=quoted(text),
        )
    )


async def load(reader: Reader, guild_id: int | None) -> Server:
    row = await reader.one("SELECT language, time_zone FROM servers WHERE guild_id = ?", guild_id)
    return Server(*row) if row else Server()


async def change(transaction: Transaction, guild_id: int, changes: Server) -> None:
    """Store the settings that are not None."""
    await transaction.run(
        """INSERT INTO servers (guild_id, language, time_zone) VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET language = coalesce(excluded.language, language),
            time_zone = coalesce(excluded.time_zone, time_zone)""",
        guild_id,
        *changes,
    )
