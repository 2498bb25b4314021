//! The spelling of leaves and punctuation in each notation.

use crate::values::{ClosedForm, Number};

/// A notation for values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// For people, and valid in an expression: `+-1`, `{1|^*}`, `2+*3`.
    #[default]
    Ascii,
    /// For programs: only braces, single bars, and leaves such as `2^2*3`.
    Plain,
    /// As `Ascii`, with `±`, `↑`, `∗` and `−`.
    Unicode,
    /// For LaTeX's math mode.
    Latex,
    /// As CGSuite prints: `{3||2|1}`, `^^*`, `2Tiny(2)`, `^<2>`.
    CgSuite,
}

impl Notation {
    /// The opening brace, the bar and the closing brace.
    pub(crate) fn braces(self) -> [&'static str; 3] {
        if self == Notation::Latex { ["\\{", " \\mid ", "\\}"] } else { ["{", "|", "}"] }
    }

    pub(crate) fn plus_minus(self) -> Option<&'static str> {
        match self {
            Notation::Plain => None,
            Notation::Ascii | Notation::CgSuite => Some("+-"),
            Notation::Unicode => Some("±"),
            Notation::Latex => Some("\\pm "),
        }
    }

    /// The name of a shared part, then what goes before and after the part in its definition.
    pub(super) fn definition(self, number: usize) -> (String, String, &'static str) {
        match self {
            Notation::Latex => (format!("G_{{{number}}}"), format!("G_{{{number}}} = "), ", \\quad "),
            Notation::CgSuite => (format!("g{number}"), format!("g{number} := "), "; "),
            _ => (format!("g{number}"), format!("let g{number} = "), "; "),
        }
    }

    /// A number in this notation.
    pub fn number(self, number: &Number) -> String {
        let sign = if number.is_negative() { "-" } else { "" };
        match self {
            Notation::Latex if !number.is_integer() => {
                format!("{sign}\\frac{{{}}}{{{}}}", number.abs().numerator(), number.denominator())
            }
            Notation::Unicode => number.to_string().replace('-', "−"),
            _ => number.to_string(),
        }
    }

    /// A number that stands before the name of an infinitesimal, where zero is left out.
    pub(crate) fn prefix(self, number: &Number) -> String {
        if number.is_zero() { String::new() } else { self.number(number) }
    }

    /// A closed form. Outside braces, a person's `2*3` and `2^3` would look like arithmetic, so they get a plus sign.
    pub(super) fn closed(self, closed: &ClosedForm, in_braces: bool) -> String {
        let ClosedForm { number, ups, nimber } = closed;
        let is_guarded = !in_braces && matches!(self, Notation::Ascii | Notation::Unicode);
        let mut text = if number.is_zero() && (*ups, *nimber) != (0, 0) { String::new() } else { self.number(number) };
        for part in [self.ups(*ups), self.nimber(*nimber)] {
            let mut characters = part.chars();
            let (first, second) = (characters.next(), characters.next());
            let is_digit = |character: Option<char>| character.is_some_and(|character| character.is_ascii_digit());
            let is_arithmetic = is_guarded && matches!(first, Some('*' | '^' | '∗' | '↑')) && is_digit(second);
            if is_arithmetic && is_digit(text.chars().last()) || is_digit(first) && !text.is_empty() {
                text.push('+');
            }
            text += &part;
        }
        text
    }

    fn ups(self, ups: i64) -> String {
        let arrows = match (self, ups > 0) {
            (Notation::Unicode, true) => ["↑", "⇑"],
            (Notation::Unicode, false) => ["↓", "⇓"],
            (Notation::Latex, true) => ["{\\uparrow}", "{\\Uparrow}"],
            (Notation::Latex, false) => ["{\\downarrow}", "{\\Downarrow}"],
            (Notation::CgSuite, true) => ["^", "^^"],
            (Notation::CgSuite, false) => ["v", "vv"],
            (_, true) => ["^", "^2"],
            (_, false) => ["v", "v2"],
        };
        match ups.unsigned_abs() {
            0 => String::new(),
            1 => arrows[0].to_owned(),
            2 => arrows[1].to_owned(),
            count if self == Notation::Latex => format!("{count}{{\\cdot}}{}", arrows[0]),
            count => format!("{}{count}", arrows[0]),
        }
    }

    pub(crate) fn nimber(self, nimber: u64) -> String {
        let star = match self {
            Notation::Unicode => "∗",
            Notation::Latex => "{\\ast}",
            _ => "*",
        };
        match nimber {
            0 => String::new(),
            1 => star.to_owned(),
            _ => format!("{star}{nimber}"),
        }
    }
}
