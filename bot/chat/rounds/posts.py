"""A round's public message, made afresh from the database each time."""

import discord

from bot.chat.post import DANGER, ORANGE, PRIMARY, Button, Post, card, moment
from bot.chat.rounds.question import answer_buttons, question_card
from bot.chat.rounds.reveal import reveal_card
from bot.chat.rounds.table import standings_text
from bot.i18n import Message, catalogue, joined
from bot.storage.database import Reader
from bot.study import daily, quiz, rounds, standings
from bot.study.quiz import Quiz
from bot.study.rounds import Round

_ = catalogue(__file__)

_STANDINGS_ROOM = 1800
_OWN_LANGUAGE = "🌐 English / 한국어"
_ENDINGS = {
    "stopped": _("The quiz was stopped."),
    "idle": _("The quiz ended because nobody was playing."),
    "lost": _("The quiz ended because I could not post here."),
}


def footer_of(asked: Round) -> str:
    """Organisers name a question by this number, and we find our own post by it."""
    return f"ID #{asked.id}"


async def post_of(reader: Reader, asked: Round) -> Post:
    if asked.kind == "daily":
        return await _daily_post(reader, asked)
    return await _quiz_post(reader, asked, await quiz.get(reader, asked.quiz_id))


async def _card(reader: Reader, asked: Round, heading: Message, clock: Message) -> discord.Embed:
    spread = await rounds.spread(reader, asked.id)
    if asked.is_open:
        status = joined([clock, _("✍️ Answers so far: {n}", n=sum(spread.values()))], "\n")
        embed = question_card(asked, asked.language, heading, status)
    else:
        embed = reveal_card(asked, spread, heading)
    return embed.set_footer(text=footer_of(asked))


def _members_buttons(asked: Round, *extra: Button) -> list[list[Button]]:
    if not asked.is_open:
        label = _("My result and the steps").text(asked.language)
        return [[Button(label, f"verdict:{asked.id}", PRIMARY)]]
    translate = [] if asked.own_id else [Button(_OWN_LANGUAGE, f"read:{asked.id}")]
    return [answer_buttons(asked, asked.language), [*extra, *translate]]


async def _quiz_post(reader: Reader, asked: Round, live: Quiz) -> Post:
    heading = _("Question {position} of {length}", position=asked.position, length=live.plan.length)
    clock = _("⏳ The host reveals the answer.")
    if live.plan.seconds and live.due_at:
        clock = _("⏳ Closes {when}", when=moment(live.due_at))
    embeds, rows = [await _card(reader, asked, heading, clock)], _members_buttons(asked)
    if asked.position == live.position:
        rows.append(_controls(asked, live))
        if not asked.is_open:
            embeds.append(await _standings_card(reader, asked, live))
    return Post(embeds=embeds, rows=rows)


def _controls(asked: Round, live: Quiz) -> list[Button]:
    if live.stage == "over":
        return []
    label, action = (_("Reveal now"), "reveal") if asked.is_open else (_("Next question"), "next")
    return [
        Button(label.text(asked.language), f"{action}:{asked.id}"),
        Button(_("Stop").text(asked.language), f"stop:{asked.id}", DANGER),
    ]


async def _standings_card(reader: Reader, asked: Round, live: Quiz) -> discord.Embed:
    language, note = asked.language, _ENDINGS.get(live.ending or "")
    if live.plan.seconds and live.due_at:
        note = _("⏳ Next question {when}", when=moment(live.due_at))
    elif live.ending == "idle" and not live.plan.seconds:
        note = _("The quiz ended because its host did not go on.")
    table = standings_text(await standings.of_quiz(reader, live.id), language, _STANDINGS_ROOM)
    lines = [table or _("Nobody has scored.").text(language), note and note.text(language)]
    title = _("Final standings") if live.stage == "over" else _("Standings so far")
    return card(title.text(language), "\n\n".join(filter(None, lines)), ORANGE)


async def _daily_post(reader: Reader, asked: Round) -> Post:
    clock = _("⏳ Open until the next daily question.")
    embeds = [await _card(reader, asked, _("Daily question {day}", day=asked.day), clock)]
    hint = Button(_("Hint").text(asked.language), f"hint:{asked.id}:1")
    rows = _members_buttons(asked, *([hint] if asked.question.hints else []))
    if asked.is_open and (last := await daily.before(reader, asked)):
        heading = _("The answer for {day}", day=last.day)
        embeds.insert(0, await _card(reader, last, heading, clock))
        rows.append([Button(_("My last result").text(asked.language), f"verdict:{last.id}")])
    return Post(embeds=embeds, rows=rows)
