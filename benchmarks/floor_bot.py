"""The floor: discord.py answering with a constant. No work, no button and no database."""

import asyncio
import os

import discord
from discord import app_commands


@app_commands.command()
async def tournament(
    interaction: discord.Interaction, n: int, a: int, b: int, explain: bool = False
) -> None:
    await interaction.response.send_message("42")


@app_commands.command()
async def stone(interaction: discord.Interaction, n: int, explain: bool = False) -> None:
    await interaction.response.send_message("42")


@app_commands.command()
async def winrate(
    interaction: discord.Interaction, games: int, wins: int, explain: bool = False
) -> None:
    await interaction.response.send_message("42")


async def main() -> None:
    discord.utils.setup_logging()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        tree = app_commands.CommandTree(client)
        tree.add_command(tournament)
        tree.add_command(stone)
        tree.add_command(winrate)
        await client.login(os.environ["DISCORD_TOKEN"])
        await tree.sync()
        await client.connect()


if __name__ == "__main__":
    asyncio.run(main())
