"""The quick fix "Replace all", which in a large workspace is worked out only once it is chosen."""

from itertools import accumulate

import attrs
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from kotobako.workspace import Finding, Workspace
from kotobako_server.lsp.documents import OpenDocument
from kotobako_server.lsp.editor import EditorState
from kotobako_server.lsp.edits import in_thread, skipped_notice, to_workspace_edit

# About 1 MB of Japanese. Checking more would hold up the other quick fixes.
_MOST_CHARACTERS_AT_ONCE = 350_000


@attrs.frozen
class FindingKey:
    """Identifies a finding in one version of an open document."""

    uri: str
    version: int | None
    rule: str
    start: int
    end: int


def key_of(document: OpenDocument, finding: Finding) -> FindingKey:
    return FindingKey(document.uri, document.version, finding.rule, *finding.location.span)


def is_put_off(editor: EditorState, workspace: Workspace) -> bool:
    resolved = editor.client.supports("text_document.code_action.resolve_support.properties")
    if "edit" not in (resolved or ()):
        return False
    files = workspace.documents.snapshot.project.files.values()
    totals = accumulate(each.lines.length for each in files)
    return any(total > _MOST_CHARACTERS_AT_ONCE for total in totals)


async def edit_and_notice(editor: EditorState, key: FindingKey) -> tuple[types.WorkspaceEdit, str]:
    """The edit of every place, and what is said of those that it skips."""
    document = await editor.ready(key.uri)

    def work() -> tuple[types.WorkspaceEdit, str]:
        for finding in document.workspace.check(document.path) if document else ():
            if document and key_of(document, finding) == key:
                rewrite = document.workspace.replace_everywhere(finding)
                notice = skipped_notice(rewrite.left, document.workspace, document.folder.wording)
                return to_workspace_edit(editor, rewrite), notice
        raise JsonRpcException("the text has changed", types.LSPErrorCodes.ContentModified)

    return await in_thread(editor, work)
