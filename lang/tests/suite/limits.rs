//! Text that is very deep or very long is read or refused, and never overflows the stack.

use cgtlang_lang::limits::{BLOCK_NESTING, DIGITS, ERRORS, NESTING, SOURCE_BYTES};
use cgtlang_lang::parse_value;

use crate::{compiler, error, loaded, module};

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
}

#[test]
fn values_nest_up_to_the_limit() {
    assert_eq!(parse_value(&nested("{0|", "*", "}", NESTING)).unwrap().terms.len(), 2 * NESTING + 1);
    assert!(parse_value(&nested("{0|", "*", "}", NESTING + 1)).unwrap_err().message.contains("too deeply"));
}

#[test]
fn expressions_nest_up_to_the_limit() {
    for (open, close) in [("(", ")"), ("[", "]"), ("{n|", "}"), ("size(", ")"), ("-", ""), ("x => ", ""), ("1 + ", "")]
    {
        compiler(&[]).expression("deep", &nested(open, "n", close, NESTING), &["n"]).unwrap();
    }
}

#[test]
fn a_fault_deep_inside_is_found_at_once() {
    for (open, close) in [("(", ")"), ("[1, ", "]"), ("{0|", "}"), ("2Tiny(", ")"), ("(let a = 1; let b = ", "; b)")] {
        assert!(error(&format!("show {}", nested(open, "?", close, 200))).contains("found `?`"));
    }
}

#[test]
fn past_a_limit_comes_a_refusal() {
    assert!(error(&"{".repeat(100_000)).contains("too deeply"));
    assert!(error(&format!("show {}1", "x => ".repeat(1_000_000))).contains("too deeply"));
    assert!(error(&nested("if true {", "", "}", BLOCK_NESTING + 2)).contains("nest at most"));
    assert!(error(&format!("show {}", "9".repeat(DIGITS + 1))).contains("digits"));
    assert!(error(&" ".repeat(SOURCE_BYTES + 1)).contains("longer than"));
}

#[test]
fn a_form_may_name_very_many_parts() {
    let parts: String = (1..20_000).map(|i| format!("let a{i} = {{a{}|0}}; ", i - 1)).collect();
    let text = format!("let a0 = 0; {parts}");
    assert_eq!(compiler(&[]).expression("full", &format!("{text}a19999"), &[]).unwrap().frame, 20_000);
    assert_eq!(module(&text).defs.len(), 20_000);
}

fn many_names() -> String {
    (0..10_000).map(|i| format!("a{i}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_code_of_a_let_grows_only_in_step_with_its_names() {
    let module = module(&format!("let ({}) = 1..10000", many_names()));
    assert_eq!(module.defs.iter().map(|def| def.body.frame).sum::<usize>(), 10_000);
}

#[test]
fn endless_warnings_are_cut_short() {
    let mut compiler = compiler(&[]);
    compiler.file(&loaded("unused.game", &format!("let ({}) = 1..10000; show 1", many_names()))).unwrap();
    let warnings = compiler.take_warnings();
    assert_eq!(warnings.len(), ERRORS + 1);
    assert!(warnings[ERRORS].message.contains("left out"));
}
