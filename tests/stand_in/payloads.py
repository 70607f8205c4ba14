"""The least that discord.py accepts of each of Discord's objects."""

BOT_ID = 900_000_000_000_000_001
TOKEN = "stand-in.not-a-real.token"
EVERYTHING = str(2**50 - 1)
_EPOCH = 1_420_070_400
_JOINED = "2026-01-01T00:00:00+00:00"
_SUBCOMMAND, _OPTION_TYPES = 1, {str: 3, int: 4, bool: 5}


def snowflake_at(seconds):
    return int((seconds - _EPOCH) * 1000) << 22


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def application():
    return {
        "id": str(BOT_ID),
        "name": "Turnkeeper",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
    }


def message(message_id, channel_id, body):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(BOT_ID),
        "type": 0,
        "content": body.get("content") or "",
        "embeds": body.get("embeds") or [],
        "attachments": [],
    }


def command_data(command, options, focused=None):
    name, *path = command.split()
    given = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": value, "focused": key == focused}
        for key, value in options.items()
    ]
    for word in reversed(path):
        given = [{"name": word, "type": _SUBCOMMAND + (word != path[-1]), "options": given}]
    return {"id": "1", "name": name, "type": 1, "options": given}


def interaction(interaction_id, kind, data, guild_id, channel_id, user_id):
    member = {"user": user(user_id), "roles": [], "flags": 0, "joined_at": _JOINED}
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "type": kind,
        "data": data,
        "token": f"answer-{interaction_id}",
        "version": 1,
        "guild_id": str(guild_id),
        "channel_id": str(channel_id),
        "channel": {"id": str(channel_id), "type": 0, "name": "war", "position": 0},
        "member": member | {"permissions": "0"},
        "app_permissions": EVERYTHING,
        "locale": "en-US",
        "attachment_size_limit": 10 * 2**20,
    }
