//! A program runs to a result or an error within its budget, and both methods give the same results.

#![no_main]

use cgtlang::{Answer, Method, Result, Ruleset, Setup, Shown, Source};
use cgtlang_fuzz::{engine, mutate_program, reported};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if text.contains("regions") {
        // An interpreted position is one region, so here the methods are meant to differ.
        reported(engine(Method::Compiled).calculate(text));
        return;
    }
    if !text.contains("move") {
        agree(|method| engine(method).calculate(text));
    } else if let Ok(ruleset) = Ruleset::compile("fuzzed", text) {
        agree(|method| {
            let mut engine = engine(method);
            let game = engine.game(&ruleset, Setup::new())?;
            engine.value(&game)
        });
    }
    if text.contains("show") || text.contains("expect") {
        agree(|method| {
            let mut shown = Vec::<Answer>::new();
            let keep = |line: &mut Shown| line.answers().map(|answers| shown.extend(answers));
            engine(method).run(&Source::new("fuzzed", text), &[], keep).map(|_| shown)
        });
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_program(data, size, max_size, seed)
});

#[track_caller]
fn agree<T: PartialEq + std::fmt::Debug>(work: impl Fn(Method) -> Result<T>) {
    if let Some(compiled) = reported(work(Method::Compiled))
        && let Some(reference) = reported(work(Method::Reference))
    {
        assert_eq!(compiled, reference);
    }
}
