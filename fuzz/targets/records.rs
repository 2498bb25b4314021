//! A record of a cache is read in each theory or passed over, and what is read is written as the same value.

#![no_main]

use cgtlang_runtime::depot::{Numbering, Reader, Writer};
use cgtlang_runtime::theories::{Theories, TheoryName};
use cgtlang_runtime::values::Store;

libfuzzer_sys::fuzz_target!(|record: &[u8]| {
    use TheoryName::*;
    let (theories, store) = (Theories::default(), &mut Store::new());
    for name in [Canonical, Reduced, Tame, MisereImpartial, Unsimplified, Dicot, DeadEnding] {
        let theory = theories.get(name);
        let Some(value) = theory.read(&mut Numbering::default(), &mut Reader(record), store) else { continue };
        let mut out = Writer::default();
        theory.write(value, &mut Numbering::default(), &mut out, store).expect("what is read can be written");
        assert_eq!(theory.read(&mut Numbering::default(), &mut Reader(&out.finish()), store), Some(value), "{name:?}");
    }
});
