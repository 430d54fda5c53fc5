import dataclasses
import re

import pytest

from bot.chat import pacing
from bot.problems import problems
from bot.problems.judge import Edge
from tests.chat.world import buttons_of, message_of, text_of
from tests.problems.holding import HANGUL


def fields_of(result):
    """Each input as shown, with what stands under it."""
    (embed,) = message_of(result).embeds
    pairs = [
        re.fullmatch(r"```\n(.*?)```\n(.*)", f.value, re.DOTALL).groups() for f in embed.fields
    ]
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


async def cases(world, name, language="en"):
    return await world.reader_of(language).slash(world.channel, "cases", problem=name)


@pytest.mark.parametrize("name", problems())
async def test_every_tricky_input_is_shown_once_and_can_be_copied(world, name, language):
    problem, result = problems()[name], await cases(world, name, language)
    fields = fields_of(result)
    wanted = [(mistake.example, mistake.name) for mistake in problem.mistakes]
    wanted += [(edge.given, edge.catches) for edge in problem.judge.edges]
    for given, catches in wanted:
        notes = fields[problem.judge.write(given)]
        assert f"||`{problem.answer(given)}`||" in notes and catches.text(language) in notes
    assert result.ephemeral and f"`dolbot check {name} -- " in text_of(result)
    assert bool(HANGUL.search(text_of(result))) == (language == "ko")
    for lines, label in zip(fields, buttons_of(result), strict=True):
        alone = await world.reader_of(language).click(message_of(result), label=label)
        assert alone.ephemeral and text_of(alone) + "\n" == lines


async def test_each_mistake_says_how_it_fails(world):
    winrate = fields_of(await cases(world, "winrate"))
    assert "99%: crashes" in winrate["100 99\n"] and "case: wrong answer" in winrate["100 99\n"]
    assert "time: runs out of time" in winrate["1000000000 980000000\n"]
    falling = fields_of(await cases(world, "nextgreater"))["5\n5 4 3 2 1\n"]
    assert "passes here" in falling and "at full size" in falling


async def test_an_open_question_keeps_its_answer_in_its_own_server(world):
    problem = problems()["cables"]
    edge = problem.judge.edges[0]
    lines = problem.judge.write(edge.given)
    world.bot.services.open_questions.replace(world.guild.id, [(problem.id, edge.given)])
    fields = fields_of(await cases(world, problem.id))
    withheld = fields.pop(lines)
    assert "open question" in withheld and "||" not in withheld
    assert edge.catches.text("en") not in withheld
    assert all("||" in notes for notes in fields.values())
    in_dm = await world.env.create_user("solo").slash("cases", problem=problem.id)
    assert "||" in fields_of(in_dm)[lines]


async def test_a_later_release_may_add_a_long_output_or_drop_an_input(world, monkeypatch):
    problem, before = problems()["josephus"], await cases(world, "josephus")
    edge = Edge(problem.from_judge("5000 7"), problem.title)
    judge = dataclasses.replace(problem.judge, edges=(edge,))
    monkeypatch.setitem(problems(), problem.id, dataclasses.replace(problem, judge=judge))
    notes = fields_of(await cases(world, problem.id))["5000 7\n"]
    assert "||`<7, 14, 21" in notes and "…`||" in notes and "`/solve`" in notes
    dropped = await world.alice.click(message_of(before), label=list(buttons_of(before))[-1])
    assert "no longer on the list" in text_of(dropped)


async def test_slow_inputs_count_as_costly_work(world):
    for _ in range(pacing.BURST + 2):
        last = await cases(world, "chase")
    assert "Please try again in" in text_of(last)
    assert fields_of(await cases(world, "tournament"))
