"""Quick fixes for findings, and the actions on a term or a selection."""

import asyncio
from collections.abc import Iterator

import attrs
from lsprotocol import types

from kotobako.errors import InputError
from kotobako.workspace import Edit, Finding, Span
from kotobako_server.lsp.documents import OpenDocument, path_of
from kotobako_server.lsp.editor import EditorState
from kotobako_server.lsp.edits import to_workspace_edit
from kotobako_server.lsp.features.similar import SHOW_SIMILAR
from kotobako_server.lsp.findings import to_diagnostic
from kotobako_server.lsp.server import Server
from kotobako_server.records.terms import TermRecord, term_record
from kotobako_server.wording.meanings import source_label

APPLY_EDIT = "kotobako.applyEdit"
IGNORE = "kotobako.ignore"
SHOW_ABBREVIATIONS = "kotobako.showAbbreviations"
_QUICK_FIX = types.CodeActionKind.QuickFix
# Selecting a whole document should not offer thousands of fixes.
_MAX_FINDINGS = 10
_LONGEST_TERM = 60


@attrs.frozen
class TermArgument:
    uri: str
    term: str


def register(server: Server) -> None:
    server.on_request(types.TEXT_DOCUMENT_CODE_ACTION, code_actions)
    server.on_command(APPLY_EDIT, apply_edit, types.WorkspaceEdit)
    server.on_command(IGNORE, ignore, TermArgument)
    server.on_command(SHOW_ABBREVIATIONS, show_abbreviations, TermArgument)


async def code_actions(
    editor: EditorState, params: types.CodeActionParams
) -> list[types.CodeAction | types.Command] | None:
    if not (document := await editor.ready(params.text_document.uri)):
        return None
    span = editor.positions.selection(document.lines, params.range)
    is_automatic = params.context.trigger_kind == types.CodeActionTriggerKind.Automatic
    only, actions = params.context.only, list[types.CodeAction | types.Command]()
    # An editor asks at every move of the cursor, mostly where there is nothing to fix.
    if (params.context.diagnostics or not is_automatic) and (not only or _QUICK_FIX in only):
        takes_edits = editor.client.supports(
            "text_document.code_action.code_action_literal_support"
        )
        for finding in _findings_at(document, span):
            fixes = _fixes(editor, document, finding)
            actions += fixes if takes_edits else map(_as_command, fixes)
    if (span.start < span.end or not is_automatic) and not only:
        actions += _lookups(document, span, params.range)
    return actions


async def ignore(editor: EditorState, argument: TermArgument) -> None:
    folder = editor.folder_of(path_of(argument.uri))
    folder.workspace.ignore(argument.term)
    await asyncio.to_thread(folder.workspace.documents.reconfigure)
    editor.diagnostics.recheck(folder)


async def show_abbreviations(editor: EditorState, argument: TermArgument) -> TermRecord:
    folder, document = editor.folder_of(path_of(argument.uri)), editor.document(argument.uri)
    meanings = folder.workspace.abbreviate(
        argument.term, context=[document.path] if document else []
    )
    listed = [f"{each.text} ({source_label(each, folder.wording)})" for each in meanings]
    editor.client.show(
        f"{argument.term}: {', '.join(listed) or folder.wording.say('nothing found')}"
    )
    return term_record(argument.term, meanings)


async def apply_edit(editor: EditorState, edit: types.WorkspaceEdit) -> None:
    await editor.client.ask(types.WORKSPACE_APPLY_EDIT, types.ApplyWorkspaceEditParams(edit))


def _as_command(action: types.CodeAction) -> types.Command:
    """For an editor that knows only commands."""
    return action.command or types.Command(action.title, APPLY_EDIT, arguments=[action.edit])


def _findings_at(document: OpenDocument, span: Span) -> list[Finding]:
    try:
        findings = document.workspace.check(document.path)
    except InputError:
        return []
    # The cursor may stand at either end.
    near = Span(span.start - 1, span.end + 1)
    return [each for each in findings if each.location.span.overlaps(near)][:_MAX_FINDINGS]


def _fixes(
    editor: EditorState, document: OpenDocument, finding: Finding
) -> Iterator[types.CodeAction]:
    wording = document.folder.wording
    diagnostic = to_diagnostic(editor, finding, wording)
    diagnostics = [editor.client.protocol.structure(diagnostic, types.Diagnostic)]

    def fix(title: str, edits: list[Edit]) -> types.CodeAction:
        edit = to_workspace_edit(editor, edits)
        return types.CodeAction(title, _QUICK_FIX, diagnostics, edit=edit)

    for text in finding.fixes:
        title = wording.say('Replace with "{text}"', text=text) if text else wording.say("Delete")
        yield fix(title, [Edit(finding.location, text)])
    if len(edits := document.workspace.replace_everywhere(finding)) > 1:
        text = finding.fixes[0]
        title = wording.say('Replace all {count} with "{text}"', count=len(edits), text=text)
        yield fix(title, edits)
    if definition := finding.definition_fix:
        title = wording.say("Define it here: {text}", text=definition)
        yield fix(title, [Edit(finding.location, definition)])
    if document.workspace.root:
        title = wording.say('Ignore "{term}" in this workspace', term=finding.term)
        command = types.Command(
            title, IGNORE, arguments=[{"uri": document.uri, "term": finding.term}]
        )
        yield types.CodeAction(title, _QUICK_FIX, diagnostics, command=command)


def _lookups(document: OpenDocument, span: Span, selection: types.Range) -> Iterator[types.Command]:
    wording = document.folder.wording

    def command(title: str, name: str, **argument: object) -> types.Command:
        return types.Command(title, name, arguments=[{"uri": document.uri, **argument}])

    if span.start < span.end:
        yield command(wording.say("Find similar sentences"), SHOW_SIMILAR, range=selection)
    if span.end - span.start <= _LONGEST_TERM and (
        term := document.workspace.term_at(document.path, span)
    ):
        yield command(wording.say('Abbreviate "{term}"', term=term), SHOW_ABBREVIATIONS, term=term)
