"""The stub's messages: how one is made and how an edit changes it."""

from tests.rig import rules
from tests.rig.payloads import APP, WHEN, snowflake, user_json
from tests.rig.replies import Message
from tests.rig.rules import COMPONENTS_V2, EPHEMERAL, LOADING, Json


def create(data: Json, files: dict[str, bytes], origin: Json) -> Message:
    """A new message; `origin` is the interaction it answers, or just a channel and guild."""
    base: Json = {"id": snowflake(), "type": 0, "author": user_json(APP), "timestamp": WHEN}
    base |= {"channel_id": origin["channel"]["id"], "guild_id": origin.get("guild_id")}
    base |= {"content": "", "embeds": [], "components": [], "attachments": []}
    base["flags"] = (data.get("flags") or 0) & (EPHEMERAL | LOADING)
    if "token" in origin:
        user = origin.get("member", origin)["user"]
        base["interaction_metadata"] = {
            "id": origin["id"],
            "type": origin["type"],
            "user": user,
        }
    message = Message(base)
    if not message.flags & LOADING:
        edit(message, data, files)
    return message


def edit(message: Message, data: Json, files: dict[str, bytes]) -> None:
    new = dict(message.payload)
    new |= {key: data[key] or [] for key in ("embeds", "components") if key in data}
    new["content"] = data.get("content", new["content"]) or ""
    new["flags"] = (
        message.flags & (EPHEMERAL | COMPONENTS_V2) | (data.get("flags") or 0) & ~EPHEMERAL
    )
    keep = {a["filename"] for a in data.get("attachments", new["attachments"]) if "filename" in a}
    files = {name: blob for name, blob in message.files.items() if name in keep} | files
    rules.check_message(new, files)
    url = "http://127.0.0.1/attachments"  # never fetched
    new["attachments"] = [
        {
            "id": snowflake(),
            "filename": name,
            "size": len(blob),
            "url": url,
            "proxy_url": url,
        }
        for name, blob in files.items()
    ]
    message.payload, message.files = new, files
