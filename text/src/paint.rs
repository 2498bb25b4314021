//! The palette. Text is always painted, and the paint comes off unless a terminal wants it.

use std::fmt::Display;

use anstyle::AnsiColor;
pub use anstyle::Style;
use unicode_width::UnicodeWidthStr;

pub const STRONG: Style = Style::new().bold();
pub const LABEL: Style = Style::new().dimmed();
pub const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();
pub const RED: Style = AnsiColor::BrightRed.on_default().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The text without what [`paint`] has added.
pub fn unpainted(text: &str) -> String {
    shown(text).collect()
}

/// The columns that a line takes on a terminal.
pub fn width(line: &str) -> usize {
    shown(line).map(UnicodeWidthStr::width).sum()
}

fn shown(text: &str) -> impl Iterator<Item = &str> {
    let mut parts = text.split('\x1b');
    let after_code = |part| {
        let numbers = str::strip_prefix(part, '[')?;
        numbers.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';').strip_prefix('m')
    };
    parts.next().into_iter().chain(parts.map(move |part| after_code(part).unwrap_or(part)))
}

#[test]
fn paint_takes_no_room_and_comes_off() {
    let line = format!("{} më {}", paint(BLUE, "1m"), paint(LABEL, ";"));
    assert_eq!((unpainted(&line).as_str(), width(&line)), ("1m më ;", 7));
    assert_eq!(["東京", "Zoe\u{308}", "↑∗"].map(width), [4, 3, 2]);
}
