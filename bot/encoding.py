"""The text of a file, in whichever encoding it was saved."""

from bot.i18n import Refusal, catalogue

_ = catalogue(__file__)

# What editors, spreadsheets and PowerShell write, by the name under which chardet looks for each.
_ENCODINGS = {
    **{name: name for name in ("ascii", "utf-8", "utf-8-sig", "cp949")},
    **{name: name for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    # Under its own name, Windows-1252 also scores for the English around a Korean comment, and wins
    # for one CP949 program in eight. Its Vietnamese twin has no model of English.
    "cp1258": "cp1252",
}


def decode(data: bytes) -> str:
    import chardet  # its models take 30 MB, which a bot that gets no files never needs

    # Lines of plain code drown a short Korean comment. In UTF-16, lines cannot be told apart yet.
    telling = b"".join(line for line in data.splitlines(keepends=True) if not line.isascii())
    found = chardet.detect(
        telling if telling and b"\0" not in data else data,
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,
        no_match_encoding=None,
        compat_names=False,
    )
    if found["encoding"] is None:
        raise Refusal(_("That file is not text, or it is damaged. Save it again as UTF-8."))
    return data.decode(_ENCODINGS[found["encoding"]], "replace")
