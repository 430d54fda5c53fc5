"""All the small edits of a program."""

from bot.checking.mending.edits import Context, Edit
from bot.checking.mending.expressions import edit_expression
from bot.checking.mending.repeats import edit_repeat
from bot.checking.mending.statements import edit_statement
from bot.checking.mending.tokens import edit_token
from bot.checking.syntax import walk

_IMPORTS = ("import", "preproc_include", "package_", "using_")


def list_edits(context: Context) -> list[Edit]:
    """The likeliest first."""
    data, cheapest = context.source.text.encode(), dict[tuple[int, int, str], Edit]()
    parts = (part for part in context.root.children if not part.type.startswith(_IMPORTS))
    for node in (node for part in parts for node in walk(part) if not node.is_missing):
        for edit_node in (edit_token, edit_expression, edit_statement, edit_repeat):
            for edit in edit_node(node, context):
                if edit.text.encode() != data[edit.start : edit.end]:
                    cheapest[edit[1:]] = min(edit, cheapest.get(edit[1:], edit))
    return sorted(cheapest.values())
