//! What each reader is given, and how it says that a text is not for it.

use cgtlang_lang::typography::is_blank;
use cgtlang_lang::{Diagnostic, abridged};

use super::Choice;

pub(super) const COMMENT_MARKS: [&str; 3] = ["#", "%", "//"];

#[derive(Clone, Copy)]
pub(super) struct Page<'a> {
    /// The whole text, with its comments and any title.
    pub text: &'a str,
    /// The lines under the title. There is at least one.
    pub lines: &'a [Line<'a>],
    /// The number of vertices, if a title has given it.
    pub order: Option<usize>,
    pub choice: &'a Choice,
}

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// Without blanks at its ends.
    pub text: &'a str,
    pub untrimmed: &'a str,
}

pub(super) enum Refusal {
    /// The text is nothing like the format.
    Unlike,
    /// It is in the format as far as this line.
    Faulty(usize, Diagnostic),
    /// It is in the format, but could mean two graphs.
    Unsure(Diagnostic),
}

pub(super) type Attempt<T> = Result<T, Refusal>;

impl From<Diagnostic> for Refusal {
    fn from(fault: Diagnostic) -> Self {
        Refusal::Faulty(usize::MAX, fault)
    }
}

pub(super) fn require(is_like: bool) -> Attempt<()> {
    if is_like { Ok(()) } else { Err(Refusal::Unlike) }
}

pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let line = |(untrimmed, number)| Line { number, text: str::trim_matches(untrimmed, is_blank), untrimmed };
    // A spreadsheet saves an empty row as its separators.
    let is_empty = |line: &Line| line.text.chars().all(|it| matches!(it, ',' | ';') || is_blank(it));
    // A chat or a wiki puts fences round a text. In graph6 they would begin a far longer line.
    let is_fence = |line: &Line| line.text.starts_with("```") && line.text.len() < 20;
    text.lines().zip(1..).map(line).filter(|it| !(is_comment(it.text) || is_empty(it) || is_fence(it))).collect()
}

pub(super) fn is_comment(text: &str) -> bool {
    COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
}

/// A piece of the text, short and safe to print.
pub(super) fn shown(text: &str) -> String {
    const LONGEST: usize = 60;
    format!("`{}`", abridged(text, LONGEST).replace(char::is_control, " "))
}

impl<'a> Line<'a> {
    pub fn words(&self) -> Vec<&'a str> {
        self.text.split(is_blank).filter(|word| !word.is_empty()).collect()
    }

    pub fn remark(&self, what: &str) -> String {
        format!("line {}, {}, {what}", self.number, shown(self.text))
    }

    pub fn faulty(&self, what: &str, help: impl Into<String>) -> Refusal {
        Refusal::Faulty(self.number, Diagnostic::error(self.remark(what)).help(help))
    }

    pub fn unsure(&self, what: &str, help: impl Into<String>) -> Refusal {
        Refusal::Unsure(Diagnostic::error(self.remark(what)).help(help))
    }
}
