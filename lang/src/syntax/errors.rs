//! Says what a failed parse means, in the author's terms.

use cgtlang_text::{closest, one_of};
use pest::Parser;
use pest::error::{Error, ErrorVariant, InputLocation};

use super::lines::player_as_move_name;
use super::{Grammar, Rule, layout};
use crate::wording::grid_meant;
use crate::{Diagnostic, Span, foreign};

const LINE_KEYWORDS: &[&str] = &[
    "use", "param", "var", "board", "start", "state", "piece", "position", "def", "action", "move", "left", "right",
    "let", "choose", "require", "leave", "if", "for", "maybe", "show", "expect", "score",
];

/// The place where the parse stopped.
struct Impasse<'a> {
    /// The line up to it.
    before: &'a str,
    found: &'a str,
    /// The rest of the line.
    after: &'a str,
    /// The source past the part that is being parsed.
    beyond: &'a str,
    expected: &'a [Rule],
    span: Span,
}

pub(super) fn explain(error: &Error<Rule>, clean: &str, part: Span, beyond: &str) -> Diagnostic {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let at = clean.len() - clean[at..].trim_start_matches(' ').len();
    let ErrorVariant::ParsingError { positives, .. } = &error.variant else {
        return layout::too_deep(part.inner(at, token(&clean[at..]).trim().len()));
    };
    // A quantifier that lacks its `:` fails in the next line, where only a word that continues it could stand.
    let lacks_colon = positives.contains(&Rule::connective)
        && positives.iter().all(|rule| matches!(rule, Rule::connective | Rule::where_));
    let (at, positives) = match clean[..at].trim_end().len() {
        end if lacks_colon => (end + clean[end..].find('\n').unwrap_or(0), &[Rule::colon][..]),
        _ => (at, &positives[..]),
    };
    let found = token(&clean[at..]);
    let start = if found.trim().is_empty() { clean[..at].trim_end().len() } else { at };
    let span = part.inner(start, found.trim().len());
    let before = clean[..at].rsplit(['\n', ';']).next().unwrap_or_default();
    let after = clean[at + found.len()..].lines().next().unwrap_or_default();
    let impasse = Impasse { before, found, after, beyond, expected: positives, span };
    impasse.keyword_as_name().or_else(|| impasse.misspelt_keyword()).unwrap_or_else(|| impasse.unexpected())
}

/// The word, string or run of symbols that a text starts with.
fn token(text: &str) -> &str {
    let run = |belongs: fn(char) -> bool| &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())];
    match text.chars().next() {
        Some('"') => &text[..text[1..].find('"').map_or(1, |close| close + 2)],
        Some(first) if is_word_part(first) => run(is_word_part),
        Some('&' | '|' | '=' | '*' | '/' | '.') => run(|c| "&|=*/.>".contains(c)),
        Some(first) => &text[..first.len_utf8()],
        None => "",
    }
}

fn is_word_part(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub(super) fn is_keyword(word: &str) -> bool {
    Grammar::parse(Rule::keyword, word).is_ok()
}

/// The keyword that the first word of a line is, or may be a slip for.
pub(super) fn line_keyword_meant(word: &str) -> Option<&'static str> {
    Some(match word {
        "import" | "include" => "use",
        "print" => "show",
        "assert" => "expect",
        "fn" | "function" => "def",
        _ => closest(word, LINE_KEYWORDS.iter().copied())?,
    })
}

impl Impasse<'_> {
    fn expects(&self, rule: Rule) -> bool {
        self.expected.contains(&rule)
    }

    fn wants_operand(&self) -> bool {
        self.expects(Rule::expr) || self.expects(Rule::prefix)
    }

    /// The step or declaration, up to the place.
    fn line(&self) -> &str {
        self.before.rsplit('{').next().unwrap_or_default().trim()
    }

    /// A line that starts with a name and goes on as if that were a keyword.
    fn misspelt_keyword(&self) -> Option<Diagnostic> {
        let word = self.line();
        let goes_on = self.found.starts_with(is_word_part) || self.found.starts_with(['{', '"']);
        if word != token(word) || is_keyword(word) || !goes_on || self.found.starts_with("becom") {
            return None;
        }
        if matches!(word, "win" | "wins") {
            let error = Diagnostic::error("a winning condition begins with `wins when`");
            return Some(error.at(self.span, "the condition follows those words").help("write `wins when COND`"));
        }
        if matches!(word, "lose" | "loses") {
            let help = "write `wins when COND`, and play with --misere; or forbid such moves with `require`";
            let error = Diagnostic::error("there are winning conditions, but no losing ones");
            return Some(error.at(self.span, "only `wins` can stand before this").help(help));
        }
        let meant = line_keyword_meant(word)?;
        let end = self.span.start - (self.before.len() - self.before.trim_end().len()) as u32;
        let error = Diagnostic::error(format!("`{word}` is not a keyword"));
        let span = Span { start: end - word.len() as u32, end, ..self.span };
        Some(error.at(span, "a line cannot start like this").meant(meant))
    }

    fn keyword_as_name(&self) -> Option<Diagnostic> {
        if self.line().split(' ').next_back() == Some("move")
            && let Some(error) = player_as_move_name(self.found, self.span)
        {
            return Some(error);
        }
        let wants_name = self.expects(Rule::clause)
            || self.expects(Rule::parameter)
            || self.expects(Rule::name)
            || self.expects(Rule::neutral);
        let is_bound =
            self.after.trim_start().starts_with(['=', ',', ')', '(', '"', '{']) || self.after.starts_with(" in ");
        (wants_name && is_bound && is_keyword(self.found)).then(|| {
            Diagnostic::error(format!("`{}` is a keyword, so it cannot be a name", self.found))
                .at(self.span, "a name should be here")
                .help(format!("choose another, such as `the_{}`", self.found))
        })
    }

    fn unexpected(&self) -> Diagnostic {
        let found = match self.found {
            "" if self.beyond.starts_with('}') => "`}`".to_owned(),
            "" if self.beyond.trim_start().is_empty() => "the end of the text".to_owned(),
            "" | "\n" => "the end of the line".to_owned(),
            string if string.starts_with('"') => "a string".to_owned(),
            keyword if is_keyword(keyword) => format!("the keyword `{keyword}`"),
            token if token.starts_with(char::is_control) => format!("the character {}", token.escape_unicode()),
            token => format!("`{}`", token.chars().take(40).collect::<String>()),
        };
        let diagnostic = if self.expects(Rule::line) {
            Diagnostic::error(format!("did not expect {found}")).at(self.span, "nothing can start like this")
        } else if self.expects(Rule::end) || self.expects(Rule::EOI) {
            Diagnostic::error(format!("did not expect {found}"))
                .at(self.span, "this cannot follow what comes before it")
        } else {
            let expected = self.expectation();
            Diagnostic::error(format!("expected {expected}, but found {found}"))
                .at(self.span, format!("{expected} should be here"))
        };
        match (self.slip(), self.joiner_meant()) {
            (None, Some(meant)) => diagnostic.meant(meant),
            (help, _) => Diagnostic { help, ..diagnostic },
        }
    }

    fn expectation(&self) -> String {
        if self.wants_operand() {
            return "an expression".to_owned();
        }
        let mut phrases: Vec<&str> = Vec::new();
        for phrase in self.expected.iter().filter_map(|&rule| phrase(rule)) {
            if !phrases.contains(&phrase) {
                phrases.push(phrase);
            }
        }
        if phrases.is_empty() { "an expression".to_owned() } else { one_of(&phrases) }
    }

    /// Help for the slips that people often make.
    fn slip(&self) -> Option<String> {
        let line = self.line();
        let first_word = token(line);
        let help = match self.found {
            "=" if matches!(first_word, "board" | "start") && line == first_word => {
                return Some(format!("`{first_word}` takes no `=`"));
            }
            _ if first_word == "use" && (self.found.starts_with(['-', '.', '/']) || self.after.starts_with('-')) => {
                "a file's name goes in quotes, as in `use \"my-rules.game\"`"
            }
            "=" if line.ends_with(['+', '-']) && first_word == "score" => "write `score 1` to give the mover a point",
            "=" if line.ends_with(['+', '-']) => "write `n becomes n + 1` to change a var",
            "=" if self.expects(Rule::becomes) => {
                "write `let x = …` to name something, `v becomes …` to change a cell or a var, and `==` to compare"
            }
            "=" => "write `==` to compare, or `is` to test what a cell holds",
            "==" if self.expects(Rule::equals) => "a definition has a single `=`",
            "&&" | "&" => "write `and`",
            "||" if !self.wants_operand() => {
                "write `or` for conditions, and `confused(g, h)` for games; a value's bars need braces: `{3||2|1}`"
            }
            "|" if !self.wants_operand() => "write `or`; a value's bar needs braces around it, as in `{2|0}`",
            "!" => "write `not`",
            "%" => "write `mod`",
            "//" | "/*" => "a comment starts with `#`, and whole-number division is `div`",
            "**" => "write `power(a, b)` for a power",
            "^" => "write `power(a, b)` for a power, and `g + ^` to add up to a game",
            "=>" if self.expects(Rule::arrow) => "a pattern is written with `->`",
            "." if self.before.ends_with("..") => "a range has two dots: `1..n`",
            "." if self.after.starts_with(char::is_alphabetic) => {
                return Some(format!("functions go in front: `{}(…)`", foreign::function_for(token(self.after))));
            }
            ":" if self.after.starts_with('=') => "write `let g = …` to name something",
            ">" if self.before.ends_with('<') => "write `confused(g, h)` for games, and `!=` for what is not equal",
            "," if self.expects(Rule::in_) => {
                "take one name at a time, each with its own list, or two at once with `(a, b) in pairs(LIST)`"
            }
            "where" | "for" if self.expects(Rule::close_paren) || self.expects(Rule::close_bracket) => {
                "a list is made with `[x for x in LIST where COND]`, and `size` counts it"
            }
            "," if self.expects(Rule::EOI) => "a list goes in brackets: `[1, 4]`",
            "." | ".." | "..." if self.after.trim_start_matches('.').starts_with(|it: char| it.is_ascii_digit()) => {
                "a range has two dots, as in `1..5`, and a number has one at most"
            }
            "." if line.contains("->") || self.after.contains("->") => {
                "a pattern names its states: `[mine, empty] -> [empty, mine]`"
            }
            "." | ".." | "..." => "a position goes in quotes, as in `\"L..\"`",
            ")" if self.before.ends_with("..") => "a position goes in quotes, as in `\"L..\"`",
            "½" | "¼" | "¾" | "⅛" | "⅜" | "⅝" | "⅞" | "⁄" => "write a fraction with a slash: `3/4`",
            word if word.strip_prefix('e').is_some_and(|exponent| exponent.parse::<u32>().is_ok()) => {
                "write `power(10, 6)`, or all the digits"
            }
            ":" if self.expects(Rule::block) || self.expects(Rule::open_block) => "a block goes in braces: `{ … }`",
            "if" if self.expects(Rule::where_) => "a filter is written with `where`",
            "elif" | "elseif" => "write `else if`",
            "then" if self.expects(Rule::block) => "steps go in braces: `if … { … } else { … }`",
            _ if self.before.ends_with('^') => "write `power(a, b)` for a power",
            _ if self.before.ends_with('*') && !self.wants_operand() => "write `nimber(n)` for the nimber of a name",
            _ if self.expects(Rule::colon) => "a quantifier reads `all x in LIST: CONDITION`",
            _ if self.expects(Rule::else_) && !self.expects(Rule::end) => "`if … then …` needs an `else`",
            _ if self.expects(Rule::text) && first_word == "piece" => {
                "a piece has Left's characters, then Right's: `piece king \"K\" \"k\"`"
            }
            _ if self.expects(Rule::text) && first_word == "state" => "give it a character: `state green \"E\"`",
            _ => return self.juxtaposition(),
        };
        Some(help.to_owned())
    }

    fn juxtaposition(&self) -> Option<String> {
        if !self.found.starts_with(is_word_part) || !self.before.ends_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let rows = self.before.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        Some(match grid_meant(&format!("{rows}{}", self.found)) {
            Some(grid) => format!("write `{grid}` for a board, and `*` to multiply"),
            None => "write `*` to multiply: `2 * n`".to_owned(),
        })
    }

    fn joiner_meant(&self) -> Option<&'static str> {
        let joiners = ["becomes", "where", "along", "then", "else", "move", "and", "in", "is", "or"];
        closest(self.found, joiners.into_iter().filter(|&word| word != self.found))
            .filter(|_| self.found.starts_with(is_word_part) && self.found.len() > 1 && !is_keyword(self.found))
    }
}

/// How to speak of something that was expected. What could merely have made an expression longer goes unsaid.
fn phrase(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::name | Rule::clause | Rule::parameter | Rule::names | Rule::neutral => "a name",
        Rule::text => "a string",
        Rule::block | Rule::open_block => "`{`",
        Rule::parameters => "`(`",
        Rule::comma => "`,`",
        Rule::colon => "`:`",
        Rule::equals => "`=`",
        Rule::bars => "`|`",
        Rule::close_paren => "`)`",
        Rule::close_bracket => "`]`",
        Rule::close_brace => "`}`",
        Rule::in_ => "`in`",
        Rule::then_ => "`then`",
        Rule::else_ => "`else`",
        Rule::move_ => "`move`",
        _ => return None,
    })
}
