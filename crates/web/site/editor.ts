// A text editor that can point at a line or a spot. Its text and its undo history survive a reload.
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { find } from "./page.ts";
import { recall, rememberWork, type Text } from "./storage.ts";
import type { ProgrammingLanguage, Remark } from "./types.ts";

const SYNTAX: Record<ProgrammingLanguage, () => Extension> = {
  python,
  c: cpp,
  cpp,
  javascript,
  java: cpp,
  rust: () => [],
};

export interface Mark {
  line: number;
  /** Without one, the whole line is marked. */
  column?: number;
  isError: boolean;
  message: string;
}

export const marksOf = (remarks: Remark[]): Mark[] =>
  remarks.flatMap(({ place, isError, message }) =>
    place ? [{ line: place[0], column: place[1], isError, message: message.replaceAll("`", "'") }] : [],
  );

/** How many edits can be undone, at least. Each click on the board is one. */
const UNDO_DEPTH = 300;
const STORED_FIELDS = { history: historyField };

/** The stored text with its history, or without if that is missing or of another text. */
function restored(name: Text, usualText: string, extensions: Extension): EditorState {
  const doc = recall(name) ?? usualText;
  try {
    const stored = JSON.parse(recall(`${name}.history`) ?? "");
    if (stored.doc === doc) return EditorState.fromJSON(stored, { extensions }, STORED_FIELDS);
  } catch {}
  return EditorState.create({ doc, extensions });
}

export class Editor {
  private readonly view: EditorView;
  private readonly syntax = new Compartment();
  private readonly labels = new Compartment();

  /**
   * It fills the element that has its name, and works the buttons `#NAME-undo` and `#NAME-redo`.
   * `onEdit` is told whether the whole text was replaced.
   */
  constructor(
    private readonly name: Text,
    usualText: string,
    onEdit: (isReplaced: boolean) => void,
  ) {
    const isCode = name === "code";
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history({ minDepth: UNDO_DEPTH }),
      // Ctrl-Enter and a dropped file are for the page.
      keymap.of([
        { key: "Mod-Enter", run: () => true, shift: () => true },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      isCode ? [keymap.of([indentWithTab]), indentUnit.of("    "), indentOnInput(), bracketMatching()] : [],
      syntaxHighlighting(classHighlighter),
      this.syntax.of([]),
      this.labels.of([]),
      EditorView.updateListener.of(({ docChanged, changes, startState, state }) => {
        if (!docChanged) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        rememberWork(name, this.text, JSON.stringify(state.toJSON(STORED_FIELDS)));
        this.enableButtons();
        onEdit(removed === startState.doc.length);
      }),
    ];
    this.view = new EditorView({ parent: find(`#${name}`), state: restored(name, usualText, extensions) });
    find(`#${name}-undo`).onclick = () => undo(this.view);
    find(`#${name}-redo`).onclick = () => redo(this.view);
    this.enableButtons();
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** One undo brings the old text back. If it `amends` the last edit, that undo takes back both. */
  replace(text: string, amends = false): void {
    const insert = this.view.state.toText(text);
    if (insert.eq(this.view.state.doc)) return;
    if (amends) undo(this.view);
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  setLanguage(language: ProgrammingLanguage): void {
    this.view.dispatch({ effects: this.syntax.reconfigure(SYNTAX[language]()) });
  }

  setLabels(name: string, hint: string): void {
    const labels = [EditorView.contentAttributes.of({ "aria-label": name }), placeholder(hint)];
    this.view.dispatch({ effects: this.labels.reconfigure(labels) });
  }

  mark(marks: Mark[]): void {
    const diagnostics = marks.map(({ line, column, isError, message }) => {
      const { from, to, text } = this.line(line);
      const before =
        column === undefined
          ? text.length - text.trimStart().length
          : [...text].slice(0, column - 1).join("").length;
      const length = column === undefined ? to : (/^[^\s,]*/.exec(text.slice(before))?.[0].length ?? 0);
      const severity = isError ? ("error" as const) : ("warning" as const);
      return { from: from + before, to: Math.min(from + before + length, to), severity, message };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(line: number): void {
    const { from } = this.line(line);
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.view.focus();
  }

  private enableButtons(): void {
    find(`#${this.name}-undo`).ariaDisabled = `${!undoDepth(this.view.state)}`;
    find(`#${this.name}-redo`).ariaDisabled = `${!redoDepth(this.view.state)}`;
  }

  private line(number: number): { from: number; to: number; text: string } {
    return this.view.state.doc.line(Math.min(Math.max(number, 1), this.view.state.doc.lines));
  }
}
