//! The words of books and of other languages, and what they are here.

pub const MISERE: &str = "misère play is no part of the rules: give --misere, or ask for `misere_outcome(g)`";

/// Help for an unknown name that means something elsewhere.
pub fn help(name: &str) -> Option<String> {
    match name {
        "pass" => Some("a pass is an option by itself in a value's braces, as in `{0|pass}`".into()),
        "loopy" => Some("`loopy` goes on a line of its own, at the top level of a ruleset's file".into()),
        "misere" | "misère" => Some(MISERE.into()),
        "score" => Some("`score` is a step, and the points cannot be read; to test them, count them in a `var`".into()),
        "omega" | "ω" | "infinity" => Some("cgtlang has no infinite games".into()),
        "L" | "R" => Some(format!(
            "a stone is `mine`, `theirs`, `left stone` or `right stone`; an outcome or a position goes in quotes: `\"{name}\"`"
        )),
        "N" | "P" => Some(format!("an outcome, like a position, goes in quotes: `\"{name}\"`")),
        "up" => Some("the value is written `^`, and the direction `north`".into()),
        "down" => Some("the value is written `v`, and the direction `south`".into()),
        "range" => Some("did you mean `a..b`?".into()),
        _ => None,
    }
}

/// What to write in place of such a name.
pub fn meant(name: &str) -> Option<String> {
    graph(name).or_else(|| synonym(name).map(str::to_owned))
}

/// Our function for a method such as CGSuite's `LeftStop`.
pub fn function_for(method: &str) -> String {
    let mut name = String::new();
    for letter in method.chars() {
        name.extend((letter.is_uppercase() && name.ends_with(char::is_lowercase)).then_some('_'));
        name.extend(letter.to_lowercase());
    }
    synonym(&name).map_or(name, str::to_owned)
}

/// `complete(4)` for `K4` or `K_4`.
fn graph(name: &str) -> Option<String> {
    let (letter, order) = name.split_at_checked(1)?;
    let family = match letter {
        "K" => "complete",
        "C" => "cycle",
        "P" => "path",
        "Q" => "hypercube",
        _ => return None,
    };
    Some(format!("{family}({})", order.trim_start_matches('_').parse::<u32>().ok()?))
}

fn synonym(word: &str) -> Option<&'static str> {
    Some(match word {
        "len" | "length" | "cardinality" => "size",
        "cells" | "nodes" | "squares" => "vertices",
        "adjacent" => "neighbours",
        "me" | "mover" => "player",
        "enemy" | "yours" => "theirs",
        "vertical" => "[north, south]",
        "horizontal" => "[east, west]",
        "pow" => "power",
        "sorted" => "sort",
        "reversed" => "reverse",
        "unique" => "distinct",
        "canonical" | "canonical_form" => "value",
        "outcome_class" => "outcome",
        "grundy_value" => "nim_value",
        _ => return None,
    })
}
