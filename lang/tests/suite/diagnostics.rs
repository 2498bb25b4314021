//! Every file in `broken/` gets an error or warnings, and a snapshot of the report.

use cgtlang_lang::{Diagnostic, Sources, Span};

use crate::{compiler, loaded, try_module};

#[test]
fn broken_files_are_explained() {
    insta::glob!("../", "broken/*.game", |path| {
        let name = path.file_name().unwrap().to_string_lossy();
        let mut compiler = compiler(&[]);
        let error = compiler.file(&loaded(&name, &std::fs::read_to_string(path).unwrap())).err();
        let diagnostics = error.into_iter().chain(compiler.take_warnings());
        let report: String = diagnostics.map(|diagnostic| compiler.sources().render(&diagnostic, false)).collect();
        assert!(!report.is_empty(), "nothing is wrong with {name}");
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("broken", report);
        });
    });
}

#[test]
fn a_suggestion_fits_the_place_and_minds_exchanged_letters() {
    for (steps, meant) in [
        ("v becomes mien", "mine"),
        ("v becomes mim; v becomes mine", ""),
        ("require v is mins", "mine"),
        ("require v is not [empty, mins]", "mine"),
        ("[mins] -> [empty]", "mine"),
        ("v becomes my stome", "stone"),
        ("require state(v) == mien", "mine"),
        ("require mien(1, 2) == 1", "min"),
        ("v becomes if mins(1, 2) == 1 then mine else theirs", "min"),
        ("let colour = mine; v becomes colur", "colour"),
        ("require size(orthogonl) > 0", "orthogonal"),
    ] {
        let error = try_module(&format!("move {{ choose v in vertices; {steps} }}")).unwrap_err();
        assert_eq!(error.fix.map(|fix| fix.text).unwrap_or_default(), meant, "{steps}");
    }
}

#[test]
fn a_long_line_is_shown_only_around_the_fault() {
    let mut compiler = compiler(&[]);
    let text = format!("{}oops{}", "1 + ".repeat(5000), " + 1".repeat(5000));
    let error = compiler.expression("calc", &text, &[]).unwrap_err();
    let report = compiler.sources().render(&error, false);
    assert!(report.len() < 1000 && report.contains("1 + oops + 1") && report.contains("1:20001"), "{report}");
}

#[test]
fn accents_do_not_shift_a_place_in_a_second_source() {
    for accents in ["é", "éé", "→"] {
        let mut sources = Sources::default();
        let (first, second) = (sources.add("first", "a"), sources.add("second", &format!("{}b", accents.repeat(9))));
        let error = Diagnostic::error("no").at(first, "here").at(Span { start: second.end - 1, ..second }, "and here");
        let report = sources.render(&error, false);
        assert!(report.contains(&format!("second:1:{}", 9 * accents.chars().count() + 1)), "{report}");
    }
}

#[test]
fn colour_comes_only_when_asked_for_and_never_from_the_source() {
    let mut compiler = compiler(&[]);
    let error = compiler.expression("calc", "1 \u{1b}[31m]", &[]).unwrap_err();
    assert!(!compiler.sources().render(&error, false).contains('\u{1b}'));
    assert!(compiler.sources().render(&error, true).contains('\u{1b}'));
}

#[test]
fn a_report_needs_no_place() {
    let report = compiler(&[]).sources().render(&Diagnostic::error("no").help("yes"), false);
    assert_eq!(report, "Error: no\nHelp: yes\n");
}

#[test]
fn every_prefix_of_a_file_is_accepted_or_reported() {
    let text = "# é\nparam k = [1]\npiece p “Pp” 'q'\ndef f(a, b = 2) = {a ∣ −1/2↑∗}\nleft move m { \
                choose (i, j) in k where no w in vertices: w is my p; if i < j { [_] -> [empty] along east } }";
    for (end, _) in text.char_indices() {
        for cut in [&text[..end], &text[end..]] {
            let mut compiler = compiler(&[]);
            if let Err(error) = compiler.file(&loaded("cut.game", cut)) {
                assert!(compiler.sources().render(&error, false).contains("cut.game:"), "{cut}");
            }
        }
    }
}
