//! Adds the calls of `watch.hpp` to a C or C++ source, and all of its edits, so that one build serves
//! for every watched run. With one edit, line 7 of `if (a < b) c = 1;` becomes:
//!
//! ```text
//! {watch_::starts(700); if ((
//! /*?*/ watch_::edit == 5 ? bool(a <= b) :
//! bool(a < b))) {watch_::starts(701); c = 1;}}
//! ```
//!
//! A line that starts with `/*?*/` can be left out, which it is if the compiler refuses it.

use std::collections::HashMap;
use std::ops::Range;

use super::syntax::{Declared, Syntax};
use crate::source::ProgrammingLanguage;
use crate::watch::tokens::Tokenizer;
use crate::watch::{Edit, Statement};

pub(super) const OPTIONAL: &str = "/*?*/";
/// No solution nests its blocks deeper, and the walk must not run out of stack.
const DEEPEST: usize = 100;

pub(super) fn instrumented(code: &str, edits: &[Edit]) -> String {
    let tokenizer = Tokenizer::of(ProgrammingLanguage::Cpp);
    let tokens = tokenizer.tokens(code);
    let mut walk = Walk {
        code,
        edits,
        tokenizer: &tokenizer,
        syntax: Syntax(&tokens),
        additions: Vec::new(),
        function: "",
        depth: 0,
        scope: Vec::new(),
        statements_in_line: HashMap::new(),
    };
    walk.definitions(0..tokens.len(), false);
    walk.additions.sort_by_key(|(byte, _)| *byte);
    let (mut text, mut copied) = (String::new(), 0);
    for (byte, addition) in walk.additions {
        text.extend([&code[copied..byte], &addition]);
        copied = byte;
    }
    text + &code[copied..]
}

/// Every `at` and every range here counts tokens.
struct Walk<'a> {
    code: &'a str,
    edits: &'a [Edit],
    tokenizer: &'a Tokenizer,
    syntax: Syntax<'a>,
    /// Each text to add, with the byte that it goes before.
    additions: Vec<(usize, String)>,
    function: &'a str,
    depth: usize,
    /// The variables that an edit may use here.
    scope: Vec<&'a str>,
    statements_in_line: HashMap<usize, u32>,
}

impl<'a> Walk<'a> {
    fn before(&mut self, at: usize, text: impl Into<String>) {
        self.additions.extend(self.syntax.0.get(at).map(|token| (token.start, text.into())));
    }

    fn after(&mut self, at: usize, text: impl Into<String>) {
        self.additions.extend(self.syntax.0.get(at).map(|token| (token.end(), text.into())));
    }

    /// Walks a file, a namespace or a struct. Returns a struct's fields.
    fn definitions(&mut self, tokens: Range<usize>, is_a_struct: bool) -> Vec<&'a str> {
        let (mut at, mut fields) = (tokens.start, Vec::new());
        self.depth += 1;
        while at < tokens.end && self.depth < DEEPEST {
            at += 2 * usize::from(self.syntax.text(at + 1) == ":");
            at = self.definition(at, is_a_struct.then_some(&mut fields));
        }
        self.depth -= 1;
        fields
    }

    /// Walks a function, a struct or a declaration, and returns where the next starts.
    fn definition(&mut self, start: usize, fields: Option<&mut Vec<&'a str>>) -> usize {
        let syntax = self.syntax;
        let (brace, end) = (syntax.find(start, &[";", "{", "="]), syntax.find(start, &[";"]));
        let head = |words: &[&str]| syntax.has(start..brace, words);
        let has_a_body = syntax.text(brace) == "{" || head(&["operator"]);
        let mut declared = syntax.declared(start..end);
        if has_a_body && (head(&["operator"]) || syntax.find(start, &["("]) < brace) {
            // In a constructor, `row{r}` is no body yet.
            let is_the_body = |&at: &usize| {
                let follows_a_field = [",", ":"].contains(&syntax.text(at.saturating_sub(2)));
                syntax.text(at) == "{" && !(follows_a_field && syntax.is_a_word(at - 1))
            };
            let Some(body) = (start..end).find(is_the_body) else { return end + 1 };
            let parameters = syntax.find(start, &["("]);
            if !head(&["constexpr"]) {
                self.function(syntax.text(parameters.saturating_sub(1)), parameters, body);
            }
            return syntax.inside(body).end + 1;
        } else if has_a_body && head(&["namespace"]) {
            self.definitions(syntax.inside(brace), false);
            return syntax.inside(brace).end + 1;
        } else if has_a_body && head(&["struct", "class", "enum"]) {
            let closing = syntax.inside(brace).end;
            if !head(&["enum"]) {
                self.give_fields(brace, closing);
            }
            declared = syntax.declarators(closing + 1..end);
            declared.retain(|_| !head(&["typedef"]));
        }
        match fields {
            Some(fields) => {
                self.scope.extend(declared.iter().map(|it| syntax.text(it.name)));
                fields.extend(
                    declared.iter().filter(|it| it.is_watchable).map(|it| syntax.text(it.name)),
                )
            }
            None => self.declaration(start..end, &declared),
        }
        end + 1
    }

    fn give_fields(&mut self, opening: usize, closing: usize) {
        let outer = self.scope.len();
        let fields = self.definitions(opening + 1..closing, true);
        self.scope.truncate(outer);
        let show = |name| format!("\n{OPTIONAL} watch_::show({{&path_, \".{name}\"}}, {name});");
        let shown: String = fields.into_iter().map(show).collect();
        let method = "public: void watch_fields_(const watch_::Path &path_) const";
        self.before(closing, format!("{method} {{{shown}\n}}"));
    }

    fn function(&mut self, name: &'a str, parameters: usize, body: usize) {
        let (syntax, outer) = (self.syntax, (self.function, self.scope.len()));
        self.function = name;
        self.after(body, "watch_::Call call_;");
        for parameter in syntax.split(syntax.inside(parameters), ",") {
            self.watch(body, &syntax.declared(parameter));
        }
        self.block(body);
        self.function = outer.0;
        self.scope.truncate(outer.1);
    }

    /// Has these variables watched, from after the token `at` to the end of their block.
    fn watch(&mut self, at: usize, declared: &[Declared]) {
        for Declared { name: index, is_watchable, .. } in declared {
            let (name, function) = (self.syntax.text(*index), self.function);
            self.scope.push(name);
            let watcher =
                format!("watch_::Variable watched_{index}(\"{function}:{name}\", {name});");
            if *is_watchable {
                self.after(at, format!("\n{OPTIONAL} {watcher}\n"));
            }
        }
    }

    fn declaration(&mut self, tokens: Range<usize>, declared: &[Declared]) {
        let syntax = self.syntax;
        let is_constant = syntax.has(tokens.clone(), &["const", "constexpr"]);
        for it in declared {
            self.scope.push(syntax.text(it.name));
            // A constant number may be the length of an array.
            let is_fixed = syntax.has(tokens.clone(), &["constexpr"])
                || is_constant && syntax.text(it.name + 1) == "=";
            if let Some(value) = it.value.clone().filter(|_| !is_fixed) {
                self.value(value, !it.is_watchable);
            }
        }
        self.lambdas(tokens.clone());
        self.watch(tokens.end, declared);
    }

    fn block(&mut self, brace: usize) -> usize {
        let (inside, outer) = (self.syntax.inside(brace), self.scope.len());
        let mut at = inside.start;
        self.depth += 1;
        while at < inside.end && self.depth < DEEPEST {
            at = self.statement(at, false);
        }
        self.depth -= 1;
        self.scope.truncate(outer);
        inside.end + 1
    }

    /// Walks a statement, and returns where the next starts. One that `is_a_body`, of a loop or an
    /// `if`, is given braces.
    fn statement(&mut self, start: usize, is_a_body: bool) -> usize {
        let syntax = self.syntax;
        match syntax.text(start) {
            "{" => return self.block(start),
            "case" => return syntax.find(start, &[":"]) + 1,
            _ if syntax.text(start + 1) == ":" => return start + 2,
            _ if start >= syntax.0.len() || self.depth > DEEPEST => return start + 1,
            _ => {}
        }
        let line = syntax.0[start].line;
        let earlier = self.statements_in_line.entry(line).and_modify(|it| *it += 1).or_default();
        let number = line as u32 * Statement::IN_A_LINE + (*earlier).min(Statement::IN_A_LINE - 1);
        self.before(
            start,
            format!("{}watch_::starts({number});", if is_a_body { "{" } else { "" }),
        );
        self.depth += 1;
        let next = self.compound(start).unwrap_or_else(|| self.simple(start));
        self.depth -= 1;
        if is_a_body {
            self.after(next - 1, "}");
        }
        next
    }

    /// Walks a statement that holds others, if this is one.
    fn compound(&mut self, start: usize) -> Option<usize> {
        let (syntax, outer) = (self.syntax, self.scope.len());
        let brackets = syntax.inside(start + 1);
        let after = brackets.end + 1;
        let has_brackets = syntax.text(start + 1) == "(";
        let mut next = match syntax.text(start) {
            "do" => {
                return Some(self.statement(start + 1, true)).map(|it| syntax.find(it, &[";"]) + 1);
            }
            "try" => self.statement(start + 1, true),
            "if" | "while" => {
                self.edited(brackets, "bool");
                self.statement(after, true)
            }
            "for" => {
                for (index, part) in syntax.split(brackets, ";").into_iter().enumerate() {
                    let declared =
                        if index == 0 { syntax.declared(part.clone()) } else { Vec::new() };
                    self.scope.extend(declared.iter().map(|it| syntax.text(it.name)));
                    declared
                        .into_iter()
                        .filter_map(|it| it.value)
                        .for_each(|it| self.value(it, false));
                    if index > 0 {
                        self.edited(part, if index == 1 { "bool" } else { "(void)" });
                    }
                }
                self.statement(after, true)
            }
            // A macro such as `REP(i, n)` heads a loop.
            name if has_brackets
                && !["return", "cout"].contains(&name)
                && (syntax.is_a_word(after) || syntax.text(after) == "{") =>
            {
                self.scope.push(syntax.text(brackets.start));
                self.statement(after, true)
            }
            _ => return None,
        };
        while ["else", "catch"].contains(&syntax.text(next)) {
            let is_a_catch = syntax.text(next) == "catch";
            if !is_a_catch && syntax.text(start) != "if" {
                break;
            }
            next = self
                .statement(if is_a_catch { syntax.inside(next + 1).end } else { next } + 1, true);
            if !is_a_catch {
                break;
            }
        }
        self.scope.truncate(outer);
        Some(next)
    }

    fn simple(&mut self, start: usize) -> usize {
        let (syntax, end) = (self.syntax, self.syntax.find(start, &[";"]));
        let defines = ["struct", "class", "enum", "typedef", "using"].contains(&syntax.text(start));
        if defines || !syntax.declared(start..end).is_empty() {
            return self.definition(start, None);
        }
        let variant =
            |(index, text)| format!("\n{OPTIONAL} if (watch_::edit == {index}) {{ {text} }} else");
        let variants: String = self.variants(start..end + 1).into_iter().map(variant).collect();
        self.before(start, variants + "\n");
        self.lambdas(start..end);
        end + 1
    }

    fn lambdas(&mut self, tokens: Range<usize>) {
        let (syntax, mut at) = (self.syntax, tokens.start);
        while at < tokens.end {
            let body = syntax.find(at + 1, &["{", ";", ","]);
            let captures = ["[", "&", "=", "this"].contains(&syntax.text(at.saturating_sub(1)));
            if syntax.text(at) == "]"
                && captures
                && syntax.text(at + 1) == "("
                && syntax.text(body) == "{"
            {
                self.function("lambda", at + 1, body);
                at = syntax.inside(body).end;
            }
            at += 1;
        }
    }

    /// Adds the edits of what a variable starts with, which may be a list.
    fn value(&mut self, tokens: Range<usize>, is_a_reference: bool) {
        let syntax = self.syntax;
        if syntax.text(tokens.start) != "{" {
            let own = self.spelling(tokens.clone(), None);
            let own_type = format!("decltype(({own}))");
            let cast = if is_a_reference { own_type } else { format!("watch_::Plain<{own_type}>") };
            return self.edited(tokens, &format!("static_cast<{cast}>"));
        }
        self.depth += 1;
        for item in syntax.split(syntax.inside(tokens.start), ",") {
            // A lone 0 may start an array of anything.
            if item.len() + 3 < tokens.len() && self.depth < DEEPEST {
                self.value(item, false);
            }
        }
        self.depth -= 1;
    }

    /// Adds the edits of an expression. `cast` gives them all one type.
    fn edited(&mut self, tokens: Range<usize>, cast: &str) {
        let variant =
            |(index, text)| format!("\n{OPTIONAL} watch_::edit == {index} ? {cast}({text}) :");
        let variants: String = self.variants(tokens.clone()).into_iter().map(variant).collect();
        let is_plain = !self.syntax.has(tokens.clone(), &[";", "auto", "{"]);
        if !variants.is_empty() && is_plain {
            self.before(tokens.start, format!("({variants}\n{cast}("));
            self.after(tokens.end - 1, "))");
        }
    }

    /// Each edit within these tokens that uses only variables in scope: its index, and their new text.
    fn variants(&self, tokens: Range<usize>) -> Vec<(usize, String)> {
        let Some([first, .., last] | [first @ last]) = self.syntax.0.get(tokens.clone()) else {
            return Vec::new();
        };
        let is_usable = |edit: &Edit| {
            let is_a_field = self.code[..edit.bytes.start].ends_with(['.', '>']);
            let mut names = edit.new.split(['[', ']', ',', ' ']).filter(|it| !it.is_empty());
            (first.start <= edit.bytes.start && edit.bytes.end <= last.end())
                && (edit.boldness == 0 || is_a_field || names.all(|it| self.scope.contains(&it)))
        };
        let edits = self.edits.iter().enumerate().filter(|(_, edit)| is_usable(edit));
        edits.map(|(index, edit)| (index, self.spelling(tokens.clone(), Some(edit)))).collect()
    }

    /// These tokens on one line, with the edit if there is one.
    fn spelling(&self, tokens: Range<usize>, edit: Option<&Edit>) -> String {
        let Some([first, .., last] | [first @ last]) = self.syntax.0.get(tokens) else {
            return String::new();
        };
        let mut text = self.code[first.start..last.end()].to_owned();
        if let Some(Edit { bytes, new, .. }) = edit {
            text.replace_range(bytes.start - first.start..bytes.end - first.start, new);
        }
        if !text.contains('\n') {
            return text;
        }
        self.tokenizer.tokens(&text).iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
    }
}
