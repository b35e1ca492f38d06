//! Shows a contender's stepping loop as machine code, by running objdump on this very program.

use std::collections::HashMap;

use crate::binutils::{self, hex};
use crate::error::{Error, Result};
use crate::messages::listed;
use crate::own_lines;

/// The methods of `Stacks` that a move may call.
const METHODS: [&str; 3] = ["carry", "cell_of", "level_of"];

struct Function {
    start: u64,
    size: u64,
    name: String,
}

/// This program's functions, and which of them each slot of its global offset table leads to.
struct Symbols {
    functions: Vec<Function>,
    slots: HashMap<u64, u64>,
}

/// The stepping loop of the representation with this type, marked with its lines, then each part of
/// `Game` or of the representation that it calls, and last a sentence on what was not inlined.
pub(crate) fn listing(contender: &str, type_name: &str) -> Result<String> {
    let symbols = Symbols::read()?;
    // A symbol spells a type's own arguments differently, so only its path is looked for.
    let path = type_name.split('<').next().unwrap_or(type_name);
    let is_its_loop = |function: &&Function| {
        ['<', '>'].iter().any(|end| function.name.contains(&format!("::step<{path}{end}")))
            && function.name.contains("::Timed<")
    };
    let mut shown: Vec<_> = symbols.functions.iter().filter(is_its_loop).collect();
    if shown.is_empty() {
        return Err(Error::Refused(
            "this program has no symbol for the loop; build it with `--release`, and `strip` off"
                .to_owned(),
        ));
    }
    let (mut text, mut next) = (String::new(), 0);
    while let Some(function) = shown.get(next) {
        let (code, callees) = symbols.disassemble(function)?;
        text += &format!("{}:\n{code}\n", function.name);
        for callee in callees {
            let is_ours =
                ["Stacks>::", "newgame_core::game::"].iter().any(|it| callee.name.contains(it));
            if is_ours && shown.iter().all(|other| other.start != callee.start) {
                shown.push(callee);
            }
        }
        next += 1;
    }
    let is_called =
        |method: &&str| shown.iter().any(|it| it.name.ends_with(&format!("::{method}")));
    let called: Vec<_> = METHODS.into_iter().filter(is_called).collect();
    if !text.contains("\n; ") {
        text += &format!("To see which line each part comes from, {}.\n", own_lines::ADVICE);
    }
    Ok(text + &verdict(contender, &called))
}

fn verdict(contender: &str, called: &[&str]) -> String {
    if called.is_empty() {
        return format!("Every method of `{contender}` is inlined into the loop.\n");
    }
    format!(
        "Not inlined into the loop of `{contender}`: {}. Try `#[inline(always)]`, and race again.\n",
        listed(called)
    )
}

impl Symbols {
    fn read() -> Result<Self> {
        // A function is listed as `ADDRESS FLAGS F .text<TAB>SIZE NAME`, and `.hidden` may come
        // before the name.
        let function = |line: &str| {
            let (left, right) = line.split_once(" F .text\t")?;
            let (size, name) = right.split_once(' ')?;
            let name = name.trim().trim_start_matches(".hidden ").to_owned();
            Some(Function { start: hex(left.split(' ').next()?)?, size: hex(size)?, name })
        };
        // A slot is listed as `ADDRESS KIND *ABS*+0xTARGET`.
        let slot =
            |line: &str| Some((hex(line.split(' ').next()?)?, hex(line.split_once("*ABS*+")?.1)?));
        // A program that is linked statically has no slots, which objdump takes for an error.
        let slots = objdump(&["--dynamic-reloc"]).unwrap_or_default();
        Ok(Self {
            functions: objdump(&["--syms"])?.lines().filter_map(function).collect(),
            slots: slots.lines().filter_map(slot).collect(),
        })
    }

    /// A function's instructions, and the other functions that they lead to.
    fn disassemble(&self, function: &Function) -> Result<(String, Vec<&Function>)> {
        let start = format!("--start-address={:#x}", function.start);
        let stop = format!("--stop-address={:#x}", function.start + function.size);
        let output = objdump(&["--disassemble", "--no-show-raw-insn", &start, &stop])?;
        let instructions = output.lines().filter(|line| line.starts_with(' '));
        let address_of = |line: &str| hex(line.split_once(':')?.0);
        let origins = own_lines::origins(instructions.clone().filter_map(address_of))?;
        let (mut code, mut callees, mut marked) = (String::new(), Vec::new(), None);
        for line in instructions {
            let origin = address_of(line).and_then(|it| origins.get(&it)).map(|it| &it.line);
            if marked != origin {
                code += &origin.map_or("; the engine\n".to_owned(), |it| format!("; {it}\n"));
                marked = origin;
            }
            // objdump follows each address with `<NAME+OFFSET>`. For a jump that only repeats this
            // function's long name, and for a call through a slot it names the table.
            let (instruction, _) = line.split_once(" <").unwrap_or((line, ""));
            let address = instruction.split_whitespace().next_back().and_then(hex);
            let target = address.map(|address| *self.slots.get(&address).unwrap_or(&address));
            let callee = self.functions.iter().find(|it| Some(it.start) == target);
            code += instruction;
            code.extend(callee.map(|callee| format!(" <{}>", callee.name)));
            code.push('\n');
            callees.extend(callee);
        }
        Ok((code, callees))
    }
}

fn objdump(flags: &[&str]) -> Result<String> {
    binutils::run("objdump", &[&["--demangle"], flags].concat())
}
