// A text editor that can point at a line or a spot.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { ProgrammingLanguage } from "./types.ts";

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

export class Editor {
  private readonly view: EditorView;
  private readonly syntax = new Compartment();
  private readonly labels = new Compartment();

  constructor(parent: HTMLElement, text: string, onEdit: (isReplaced: boolean) => void, isCode = false) {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      // Ctrl-Enter and a dropped file are for the page.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap]),
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      isCode ? [keymap.of([indentWithTab]), indentUnit.of("    "), indentOnInput(), bracketMatching()] : [],
      syntaxHighlighting(classHighlighter),
      this.syntax.of([]),
      this.labels.of([]),
      EditorView.updateListener.of(({ docChanged, changes, startState }) => {
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        if (docChanged) onEdit(removed === startState.doc.length);
      }),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** It can be undone, like typing. */
  set text(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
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

  private line(number: number): { from: number; to: number; text: string } {
    return this.view.state.doc.line(Math.min(Math.max(number, 1), this.view.state.doc.lines));
  }
}
