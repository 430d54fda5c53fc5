from tests.hosting import databases
from tests.rig.discord_stub import APP, TOKEN, DiscordStub
from tests.rig.launch import BotProcess, run_to_end


async def doctor(stub, language="en", **options):
    status, output = await run_to_end(stub, "doctor", "--lang", language, **options)
    assert TOKEN not in output and "Traceback" not in output
    return status, output


async def test_a_running_bot_is_well_and_is_not_disturbed(stub):
    async with BotProcess(stub) as bot:
        await stub.until(lambda: "Backed up" in bot.output)
        status, output = await doctor(stub, database=bot.database)
    assert status == 0 and stub.counts["identify"] == 1
    for finding in ("database is sound", "-daily.db", "accepts the token", f"client_id={APP}"):
        assert finding in output


async def test_every_fault_comes_with_its_mend(stub, tmp_path):
    databases.cut_short(tmp_path / "bot.db")
    (tmp_path / ".env").write_text("BACKUP_KEPT=3\nDISCORD_GUILD_ID=5\nDISCORD_TOKEN=old")
    (tmp_path / ".env").chmod(0o644)
    stub.application = {"bot_require_code_grant": True, "interactions_endpoint_url": "https://x"}
    stub.identifies_left = 300
    status, output = await doctor(stub, cwd=tmp_path, database=tmp_path / "bot.db")
    assert status == 1 and output.count("FAULT") == 3
    for mend in (
        "Did you mean BACKUPS_KEPT?",
        "DISCORD_TOKEN is also set in the environment",
        "chmod 600",
        "dolbot restore",
        "turn off Requires OAuth2 Code Grant",
        "clear Interactions Endpoint URL",
        "Invite it",
        "Only 300",
    ):
        assert mend in output


async def test_an_application_id_for_a_token_in_korean(stub, tmp_path):
    env = {"DISCORD_TOKEN": "1" * 19}
    status, output = await doctor(stub, "ko", env=env, database=tmp_path / "data" / "bot.db")
    assert status == 1 and "애플리케이션 ID" in output
    assert not list(tmp_path.iterdir())


async def test_a_file_that_notepad_named(stub, tmp_path):
    (tmp_path / ".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    status, output = await doctor(stub, cwd=tmp_path, env={"DISCORD_TOKEN": ""})
    assert status == 1 and "Rename .env.txt to .env" in output
    assert not stub.counts


async def test_an_outage_is_not_blamed_on_the_token():
    async with DiscordStub(listening=False) as stub:
        status, output = await doctor(stub)
    assert status == 1 and "cannot be reached" in output and "rejected" not in output
