// A text editor that can point at a line or a spot. Its text and its undo history are part of the state.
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
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { find } from "./page.ts";
import { follow, state, stateId, update } from "./state.ts";
import type { Choices, Text, TextName } from "./state-shape.ts";
import { keepApart } from "./storage.ts";
import type { ProgrammingLanguage, Remark } from "./types.ts";

/** Each is fetched when it is first needed. */
const cppSyntax = async (): Promise<Extension> => (await import("@codemirror/lang-cpp")).cpp();
const SYNTAX: Record<ProgrammingLanguage, () => Promise<Extension>> = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  c: cppSyntax,
  cpp: cppSyntax,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  java: cppSyntax,
  rust: async () => [],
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

/** What the user has done, other than to undo or redo. */
export interface Edit {
  isTyped: boolean;
  replacesAll: boolean;
}

function editorState({ doc, history }: Text, extensions: Extension): EditorState {
  try {
    if (history) return EditorState.fromJSON({ ...history.edits, doc }, { extensions }, STORED_FIELDS);
  } catch {
    // A damaged history costs no text.
  }
  return EditorState.create({ doc, extensions });
}

/** The state's present values of these choices. */
const present = (choices: Partial<Choices>): Partial<Choices> =>
  Object.fromEntries(Object.keys(choices).map((name) => [name, state[name as keyof Choices]]));

const areMade = (choices: Partial<Choices>): boolean =>
  JSON.stringify(choices) === JSON.stringify(present(choices));

export class Editor {
  private readonly view: EditorView;
  private readonly syntax = new Compartment();
  private readonly labels = new Compartment();
  /** The part of the state that the view holds. */
  private shown: Text;
  private language: ProgrammingLanguage | undefined;

  /** It fills the element that has its name, and works the buttons `#NAME-undo` and `#NAME-redo`. */
  constructor(
    private readonly name: TextName,
    private readonly onEdit: (edit: Edit) => void = () => {},
  ) {
    this.shown = state[name];
    this.view = new EditorView({
      parent: find(`#${name}`),
      state: editorState(this.shown, this.extensions()),
    });
    find(`#${name}-undo`).onclick = () => undo(this.view);
    find(`#${name}-redo`).onclick = () => redo(this.view);
    this.enableButtons();
    follow(() => {
      if (this.shown !== state[name]) {
        this.shown = state[name];
        this.view.setState(editorState(this.shown, this.extensions(this.view.state)));
      }
      this.enableButtons();
    });
  }

  /** One undo brings back the old text and the old choices. */
  replace(text: string, choices: Partial<Choices> = {}): void {
    const insert = this.view.state.toText(text);
    if (areMade(choices) && insert.eq(this.view.state.doc)) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.chooseWithLastEdit(choices);
  }

  /** As `replace`, but the undo takes back the last edit too. */
  amend(text: string): void {
    undo(this.view);
    this.replace(text);
  }

  chooseWithLastEdit(choices: Partial<Choices>): void {
    if (areMade(choices)) return;
    const done = this.shown.history?.done ?? [];
    this.store([...done.slice(0, -1), { ...present(choices), ...done.at(-1) }], [], choices);
  }

  async setLanguage(language: ProgrammingLanguage): Promise<void> {
    if (language === this.language) return;
    this.language = language;
    // Code is edited and judged without its colours too.
    const syntax = await SYNTAX[language]().catch(() => []);
    if (language === this.language) this.view.dispatch({ effects: this.syntax.reconfigure(syntax) });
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
    // The editor centres the line in itself, and would bring no more than that line onto the screen.
    this.view.dom.scrollIntoView({ block: "nearest" });
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.view.focus();
  }

  /** `before` is a state whose language and labels are to stay. */
  private extensions(before?: EditorState): Extension {
    const forCode = [keymap.of([indentWithTab]), indentUnit.of("    "), indentOnInput(), bracketMatching()];
    return [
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
      this.name === "code" ? forCode : [],
      syntaxHighlighting(classHighlighter),
      [this.syntax, this.labels].map((it) => it.of((before && it.get(before)) ?? [])),
      EditorView.updateListener.of((change) => change.docChanged && this.onChange(change)),
    ];
  }

  /** CodeMirror cannot store anything with an edit, so the edits' choices are kept in step beside its history. */
  private onChange({ transactions, changes, startState, state: now }: ViewUpdate): void {
    const { done = [], undone = [] } = this.shown.history ?? {};
    const is = (kind: string): boolean => transactions.some((it) => it.isUserEvent(kind));
    const [toUndo, toRedo] = [done.at(-1) ?? {}, undone.at(-1) ?? {}];
    if (is("undo")) this.store(done.slice(0, -1), [...undone, present(toUndo)], toUndo);
    else if (is("redo")) this.store([...done, present(toRedo)], undone.slice(0, -1), toRedo);
    else {
      let removed = 0;
      changes.iterChangedRanges((from, to) => {
        removed += to - from;
      });
      const [replacesAll, joinsTheLast] = [
        removed === startState.doc.length,
        undoDepth(now) === undoDepth(startState),
      ];
      // Not so for a game, which each click on the board replaces.
      if (replacesAll && this.name === "code") keepApart(stateId, this.name);
      this.store(joinsTheLast ? done : [...done, {}].slice(-undoDepth(now)), [], {});
      const isByAKey = transactions.some((it) => it.annotation(Transaction.userEvent));
      this.onEdit({ isTyped: isByAKey && !is("input.paste") && !is("input.drop"), replacesAll });
    }
  }

  private store(done: Partial<Choices>[], undone: Partial<Choices>[], choices: Partial<Choices>): void {
    const { doc, ...edits } = this.view.state.toJSON(STORED_FIELDS);
    this.shown = { doc, history: { edits, done, undone } };
    update({ ...choices, [this.name]: this.shown });
  }

  private enableButtons(): void {
    find(`#${this.name}-undo`).ariaDisabled = `${!undoDepth(this.view.state)}`;
    find(`#${this.name}-redo`).ariaDisabled = `${!redoDepth(this.view.state)}`;
  }

  private line(number: number): { from: number; to: number; text: string } {
    return this.view.state.doc.line(Math.min(Math.max(number, 1), this.view.state.doc.lines));
  }
}
