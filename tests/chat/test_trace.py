"""**Step through**, with the real runner."""

import pytest

from bot.runner.protocol import Recorded
from tests.chat.stand_in import ALSO_ADDS, stand_in
from tests.chat.terms import choose, latest_homework, post_of, tap
from tests.chat.test_check import WRONG, check, everything_stored
from tests.chat.test_check_homework import fill, set_homework
from tests.chat.world import buttons_of, message_of, text_of

DOUBLES = """a, b = map(int, input().split())
total = 0
for turn in range(200):
    total += 1
total = a * 2
print(total)"""


@pytest.fixture
async def world(world, runner_socket, tmp_path):
    folder = tmp_path / "collection" / "testcase" / "boj" / "1000"
    folder.mkdir(parents=True)
    (folder / "metadata.yaml").write_text("title: A+B\n")
    (folder / "correct.py").write_text(ALSO_ADDS)
    (folder / "testcase_1.txt").write_text("1 2\n")
    world.env.settle_timeout = 120
    await world.restart(runner_socket=runner_socket, collection=str(tmp_path / "collection"))
    return world


async def test_from_a_report_to_the_wrong_value_after_a_restart(world):
    alice = world.alice
    await set_homework(world, alice)
    shown = await tap(alice, await check(world, alice, DOUBLES, "sum"), "Step through")
    assert shown.ephemeral and "Step 1 of 405" in text_of(shown)
    assert "Line 6 prints `2` where `3` is expected" in text_of(shown)

    await world.restart()  # without a runner, too
    for label, seen in (
        ("▶", "* total = 0"),
        ("▶", "**turn 1**"),
        ("Next turn", "**turn 2**"),
        ("Skip loop", "the loop **ends**"),
        ("Go to the wrong output", "6> print(total)"),
        ("Where that value was set", "* total = 200 → 2"),
    ):
        shown = await tap(alice, shown, label)
        assert seen in text_of(shown), label
    shown = await choose(alice, shown, "total")
    assert "takes 202 values" in text_of(shown) and "404 5| 2\n" in text_of(shown)
    assert "* total = 198 → 199" in text_of(await choose(alice, shown, "199"))
    assert "range(200)" not in everything_stored(world)


async def test_from_all_the_lines_to_one_run_of_a_line(world):
    alice, code = world.alice, DOUBLES.replace("total = a", "if b < 0:\n    b = 0\ntotal = a")
    await set_homework(world, alice)
    shown = await tap(alice, await check(world, alice, code, "sum"), "Step through")
    shown = await tap(alice, shown, "All lines")
    assert "Line 6 never ran" in text_of(shown) and "4 ×200  total += 1" in text_of(shown)
    shown = await tap(alice, await choose(alice, shown, "4: total += 1"), "⏭")
    assert "402| total=199→200" in text_of(shown)
    assert "Step 402 of" in text_of(await choose(alice, shown, "402| total=199→200"))


async def test_a_function_on_the_members_input_has_a_picture_and_its_crash(world):
    _post, panel = await set_homework(world, world.minji, samples="")
    examples = "Input: nums = [2, -1]\nOutput: [4, 1]"
    await fill(world.organiser, panel, "Add tests", samples=examples, function="squares")
    code = "def squares(nums):\n    nums[0] **= 2\n    return ['```@everyone'][nums[0]]"
    ran = await check(world, world.minji, code, "sum", input="[[3, 5, 7]]")
    shown = await tap(world.minji, await tap(world.minji, ran, "한 줄씩 따라가기"), "▶")
    assert "* nums[0] = 3 → 9" in text_of(shown) and message_of(shown).embeds[0].image
    assert "```@" not in text_of(shown)
    assert "IndexError" in text_of(await tap(world.minji, shown, "에러가 난 곳으로"))


async def test_a_right_program_is_shown_only_once_its_homework_is_solved(world):
    alice, solve = world.alice, {"problem": "1000", "input": "1 2"}
    answer = await alice.slash(world.channel, "solve", **solve)
    shown = await tap(alice, answer, "Step through")
    assert shown.ephemeral and not answer.ephemeral and "* b = 2" in text_of(shown)

    await world.organiser.slash(world.channel, "homework add", problems="1000", due="in 3 days")
    post = await post_of(world, await latest_homework(world))
    await tap(world.minji, post, "Join")
    ran = await check(world, world.minji, DOUBLES, "1000", input="4 5")
    assert "과제로 나온" in text_of(await tap(world.minji, ran, "정답 프로그램 따라가기"))
    await check(world, world.minji, ALSO_ADDS, "1000")  # which marks it solved
    assert "* b = 5" in text_of(await tap(world.minji, ran, "정답 프로그램 따라가기"))

    assert "is homework" in text_of(await tap(alice, answer, "Step through"))
    assert "is homework" in text_of(
        await alice.slash(world.channel, "solve", explain=True, **solve)
    )
    world.rows("UPDATE homework SET stage = 'closed'")
    shown = await alice.slash(world.channel, "solve", explain=True, **solve)
    assert shown.ephemeral and "* b = 2" in text_of(shown)


async def test_a_mock_test_shuts_even_an_earlier_button(world):
    await set_homework(world, world.alice)
    earlier = await check(world, world.alice, DOUBLES, "sum")
    await world.organiser.slash(
        world.channel, "homework add", problems="Sum", start="in 10 minutes", due="in 2 hours"
    )
    world.rows("UPDATE homework SET stage = 'open' WHERE is_mock")
    assert "mock test" in text_of(await tap(world.alice, earlier, "Step through"))
    for typed in ("", "1 2"):
        shown = await check(world, world.alice, DOUBLES, "sum", input=typed)
        assert "Step through" not in buttons_of(shown)


async def test_steps_that_cannot_be_read_leave_the_button(world):
    async with stand_in() as runner:
        await world.restart(runner_socket=runner.path)
        runner.script = [[WRONG], [Recorded(b"not a trace")]]
        shown = await tap(world.alice, await check(world, world.alice), "Step through")
    assert "cannot read these steps" in text_of(shown) and "Step through" in buttons_of(shown)
