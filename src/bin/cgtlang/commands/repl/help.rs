//! `:help`

use cgtlang::{Help, Scope};
use cgtlang_text::{Block, LABEL, STRONG, Sheet, paint};

use crate::process::Failure;

pub struct Command {
    pub name: &'static str,
    argument: &'static str,
    effect: &'static str,
}

pub const COMMANDS: [Command; 7] = [
    Command { name: ":board", argument: " EXPR", effect: "draw a position, or each position of a sum" },
    Command { name: ":thermograph", argument: " EXPR", effect: "draw a game's thermograph" },
    Command { name: ":explain", argument: " EXPR", effect: "show how a game's value arises" },
    Command { name: ":help", argument: " NAME", effect: "describe a function, a ruleset or a keyword" },
    Command { name: ":list", argument: "", effect: "list what you have declared" },
    Command { name: ":reload", argument: "", effect: "read the used files again, as an edit does" },
    Command { name: ":quit", argument: "", effect: "leave; so does Ctrl-D" },
];

/// Each with the keyword that it shows.
const ENTRIES: [(&str, &str, &str); 6] = [
    ("show", "{2|0} + col(\"L..\")", "show a value; rulesets are functions"),
    ("let", "let g = snort(path(3))", "name a value"),
    ("def", "def f(n) = snort(path(n))", "define a function"),
    ("use", "use \"mine.game\"", "bring in a file of your own"),
    ("for", "for n in 1..5 { show n, f(n) }", "show a table; brackets may span lines"),
    ("expect", "expect * + * == 0", "say why, if a claim is false"),
];

/// Help on a name or, without one, on the prompt.
pub fn on(scope: &mut Scope, topic: &str) -> Result<String, Failure> {
    let entries = ENTRIES.map(|(keyword, example, effect)| (keyword, example.to_owned(), effect));
    let commands = COMMANDS.map(|it| (it.name, format!("{}{}", it.name, it.argument), it.effect));
    let (mut sheet, rows) = (Sheet::default(), entries.into_iter().chain(commands));
    for (_, usage, effect) in rows.filter(|(name, ..)| topic.is_empty() || *name == topic) {
        sheet.row(usage, effect);
    }
    match sheet.to_string() {
        all if topic.is_empty() => Ok(all + "\nTab completes a name. Ctrl-C stops a computation, and loses nothing."),
        none if none.is_empty() => Ok(page(scope.help(topic)?)),
        row => Ok(row),
    }
}

fn page(Help { usage, description, examples, .. }: Help) -> String {
    let examples = examples.iter().map(|example| format!("{} {example}", paint(LABEL, "example:")));
    let lines = Block::from(description.as_str()).0.into_iter().chain(examples);
    format!("{}\n{}", paint(STRONG, usage), Block(lines.collect()).indented())
}
