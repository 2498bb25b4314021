//! The words of the language, described for a person.

use super::{Symbol, SymbolKind};
use crate::Help;

/// Some words, their form, what it means, and an example.
#[rustfmt::skip]
const KEYWORDS: &[(&str, &str, &str, &str)] = &[
    ("move", "move { STEPS }",
        "A kind of move. Each way of reaching the end of its steps is one option. `left move` and `right move` are for one player.",
        "move { choose v in vertices where v is empty; v becomes mine }"),
    ("choose", "choose x in LIST where COND", "Goes on once for each element that passes. `where` is optional.",
        "choose v in vertices where v is empty"),
    ("require", "require COND", "Goes on only if the condition holds.", "require no n in neighbours(v): n is mine"),
    ("becomes", "TARGET becomes EXPR", "Changes a vertex, an edge, each of a list of them, or a `var`.",
        "[v, v + south] becomes blocked"),
    ("along", "LIST -> LIST along DIRECTIONS", "Chooses a line of cells that matches, in one of the directions, and rewrites it.",
        "[mine, theirs, empty] -> [empty, empty, mine] along orthogonal"),
    ("leave", "leave POSITION, …", "In a `position` game, adds to what remains after the move.", "leave heap(k), heap(n - k)"),
    ("score", "score EXPR", "Gives the mover so many points, each of which is a free move.", "score 2"),
    ("maybe", "maybe { STEPS }", "Goes on both with its steps and without them.", "maybe { w becomes empty }"),
    ("let", "let x = EXPR", "Names a value for what follows.", "let (a, b) = ends(e)"),
    ("if then else", "if COND { … } else { … }\nif COND then A else B", "Takes one branch of steps, or gives one of two values.",
        "if player == left then south else east"),
    ("for", "for x in LIST where COND { … }\n[EXPR for x in LIST where COND]",
        "Runs its lines for each element in turn, or makes a list.", "for w in neighbours(v) { w becomes blocked }"),
    ("where", "x in LIST where COND", "Keeps only the elements for which the condition holds.",
        "[v for v in vertices where v is mine]"),
    ("in", "x in LIST", "Goes through the elements of a list, or tests whether it has one.", "2 in 1..3"),
    ("is", "CELL is STATE", "Tests what a vertex or an edge holds. `is not` is the opposite, and a list tests for any of several.",
        "v is [mine, theirs]"),
    ("all", "all x in LIST: COND", "Whether the condition holds for every element.", "all w in neighbours(v): w is empty"),
    ("any", "any x in LIST: COND", "Whether the condition holds for some element.", "any w in neighbours(v): w is theirs"),
    ("no", "no x in LIST: COND", "Whether the condition holds for no element.", "no w in neighbours(v): w is mine"),
    ("and", "COND and COND", "Whether both hold.", "v is empty and w is empty"),
    ("or", "COND or COND", "Whether either holds.", "v is empty or v is theirs"),
    ("not", "not COND", "Whether the condition fails.", "v is not empty"),
    ("div", "a div b", "Division of whole numbers, rounded down.", "7 div 2 == 3"),
    ("mod", "a mod b", "What is left after `div`.", "7 mod 2 == 1"),
    ("true false", "true\nfalse", "What a condition can be.", "(1 < 2) == true"),
    ("left right", "left\nright", "A player. Before `move`, `wins when` or a piece, it says whose that is.", "v is left stone"),
    ("my", "my PIECE", "That piece of the player who is moving.", "v becomes my king"),
    ("their", "their PIECE", "That piece of the player who is not moving.", "v is their king"),
    ("board", "board EXPR", "The board to play on, unless the caller gives another.", "board grid(3, 4)"),
    ("start", "start EXPR", "The position to start from, unless the caller gives another.", "start \"L..|..R\""),
    ("state", "state NAME \"chars\"", "Something neutral that a cell can hold, and its characters in a position.", "state seed \"s\""),
    ("colour", "state NAME \"chars\" colour \"COLOUR\"", "The colour of a state in figures.", "state sky \"s\" colour \"#66aaff\""),
    ("piece", "piece NAME \"chars\" \"chars\"", "Something that has an owner, with Left's characters and then Right's.",
        "piece king \"K\" \"k\""),
    ("position", "position NAME(FIELDS)", "Makes this a game without a board, whose moves `leave` other positions.", "position heap(n)"),
    ("wins when", "wins when COND", "A way to win outright. `mine` and `player` are those of the player whom it is about. If nobody wins so, the last to move wins.",
        "wins when any v in vertices: v is mine and row(v) == 0"),
    ("loopy", "loopy", "Says that a position may come back, and that endless play is a draw.", "loopy"),
    ("param", "param NAME = EXPR", "A constant that the caller can override.", "param amounts = [1, 4]"),
    ("var", "var NAME = EXPR", "A part of the position that is not on the board. Moves change it with `becomes`.", "var tokens = 3"),
    ("def", "def NAME(PARAMETERS) = EXPR", "A function, or without parameters a constant.", "def triangular(n) = sum(1..n)"),
    ("action", "action NAME(PARAMETERS) { STEPS }", "Steps that moves and other actions can call.",
        "action take(v) { require v is empty; v becomes mine }"),
    ("use", "use NAME\nuse \"path.game\"", "Brings in a module's definitions, or a ruleset as a function.", "use rays"),
    ("show", "show EXPR, …", "In an experiment, prints one line.", "show temperature({2|0})"),
    ("expect", "expect COND", "In an experiment, fails unless the condition holds.", "expect * + * == 0"),
];

pub(super) fn all() -> impl Iterator<Item = Symbol> {
    KEYWORDS.iter().flat_map(|&(words, usage, description, example)| {
        words.split(' ').map(move |word| Symbol {
            name: word.to_owned(),
            kind: SymbolKind::Keyword,
            help: Help::new(usage, description, &[example.to_owned()]),
            definition: None,
        })
    })
}

pub(super) fn find(word: &str) -> Option<Symbol> {
    all().find(|keyword| keyword.name == word)
}

/// For a word, or for words that go together.
pub(crate) fn help(topic: &str) -> Option<Help> {
    let is_phrase = KEYWORDS.iter().any(|&(words, ..)| words == topic);
    Some(find(topic.split(' ').next().filter(|_| is_phrase).unwrap_or(topic))?.help)
}
