"""One new folder is a whole problem: no chat, study or terminal code knows of it."""

import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import bot.problems
from bot.cli import main
from bot.problems import problems
from tests.chat.playing import latest_round, play, post_of, press
from tests.chat.world import text_of
from tests.problems import test_contract as contract


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    folders = [*bot.problems.__path__, str(Path(__file__).parents[1] / "toy")]
    monkeypatch.setattr(bot.problems, "__path__", folders)
    problems.cache_clear()
    yield problems()["digitsum"]
    problems.cache_clear()


def test_it_keeps_the_contract(toy):
    contract.test_it_describes_itself(toy)
    contract.test_inputs_survive_both_written_forms(toy)
    contract.test_explanations_fit_a_phone(toy)
    contract.test_each_mistake_shows_on_its_example(toy)
    contract.test_questions_are_well_formed(toy)
    assert next(iter(problems())) == "digitsum"


def test_it_has_a_terminal_command_and_can_be_checked():
    assert CliRunner().invoke(main, ["digitsum"], input="2026\n").output == "10\n"
    program = [sys.executable, "-c", "print(sum(map(int, input()[1:])))"]
    result = CliRunner().invoke(main, ["check", "digitsum", "--lang", "en", "--", *program])
    assert result.exit_code == 1 and "Stopping before the first digit" in result.output


async def test_it_has_commands_help_cases_and_questions(world):
    def run(command, **options):
        return world.minji.slash(world.channel, command, **options)

    assert "자릿수의 합: **10**" in text_of(await run("digitsum", n=2026))
    assert "계산량" in text_of(await run("solve", problem="digitsum", input="1e3", explain=True))
    assert "`/digitsum` 반복문" in text_of(await run("help"))
    assert "끝에 붙은 0" in text_of(await run("cases", problem="digitsum"))
    assert "자릿수의 합" in text_of(await run("practice"))
    await run("quiz start", topic="digitsum")
    await play(world, world.minji, is_right=False)
    await press(world.minji, post_of(world, await latest_round(world)), "reveal")
    assert "가장 많이 나온 실수" in text_of(post_of(world, await latest_round(world)))
