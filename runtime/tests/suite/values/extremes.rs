//! Values that are huge, deep or costly.

use cgtlang_runtime::meter::{Statistics, Stop, Watcher};
use cgtlang_runtime::values::{Form, Notation, Outcome, Store};
use cgtlang_runtime::{Error, Player};

use super::{number, plain, read};

#[test]
fn closed_forms_of_any_size_store_next_to_nothing() {
    let store = &mut Store::new();
    let g = read(store, "1000000+^1000000+*4294967295+*1000+v");
    assert_eq!(plain(store, g), format!("1000000^999999*{}", u32::MAX ^ 1000));
    let (_, small) = store.centre(g);
    assert_eq!(store.up_bracket(small).unwrap(), (999_998, 1_000_000));
    assert_eq!(store.thermograph(g).unwrap().temperature, number("0"));
    assert!(store.meter.statistics.forms < 1000);
}

#[test]
fn huge_multiples_of_a_game_of_finite_order_are_cheap() {
    let store = &mut Store::new();
    let g = read(store, "{3|0}+*2");
    let multiple = store.times(g, &1_000_000_000_001_i64.into()).unwrap();
    assert_eq!(plain(store, multiple), "{1500000000003*2|1500000000000*2}");
}

#[test]
fn a_huge_nimber_is_remote() {
    let store = &mut Store::new();
    let huge = read(store, "*4294967295");
    for text in ["{0|v*}", "{*,^|*,v}", "{^3|0}", "{0|*2,*3}", "{0||0|-2}", "{1|0}", "{^|*}", "{0,*,*2,*3|0,^*}"] {
        let [g, remote] = [text, "*9"].map(|text| read(store, text));
        assert_eq!(store.compare(g, huge).unwrap(), store.compare(g, remote).unwrap(), "{text}");
    }
    assert_eq!(store.options(huge, Player::Left), Err(Stop::TooLarge));
}

#[test]
fn an_ordinal_sum_past_the_largest_nimber_is_refused() {
    let store = &mut Store::new();
    let [large, star, two] = ["*4294967294", "*", "*2"].map(|text| read(store, text));
    assert_eq!(store.ordinal_sum(large, star), Ok(read(store, "*4294967295")));
    assert!(matches!(store.ordinal_sum(large, two), Err(Error::Invalid(_))));
}

#[test]
fn squaring_again_and_again_is_refused() {
    let store = &mut Store::new();
    for (start, is_norton) in [("3", true), ("3", false), ("1/2", false)] {
        let start = read(store, start);
        let square = |g, _| if is_norton { store.norton(g, g) } else { store.conway_product(g, g) };
        let power = (0..40).try_fold(start, square);
        assert!(matches!(power, Err(Error::Invalid(refusal)) if refusal.message.contains("product is too large")));
    }
}

#[test]
fn more_ups_than_a_word_holds_are_refused() {
    let store = &mut Store::new();
    let most = read(store, "^9223372036854775807");
    assert_eq!(store.add(most, most), Err(Stop::TooLarge));
}

#[test]
fn a_form_with_too_many_options_is_refused_and_not_blamed_on_the_budget() {
    let error = Store::new().read(&cgtlang_lang::parse_value("*70000+{1|0}").unwrap()).unwrap_err();
    assert!(matches!(error, Error::Invalid(refusal) if refusal.message.contains("too large")));
}

#[test]
fn a_few_forms_with_many_options_are_not_compared_over_and_over() {
    let store = &mut Store::new();
    read(store, "*100+{0|v*}");
    let Statistics { forms, comparisons, .. } = store.meter.statistics;
    assert!(comparisons < 4 * forms * forms, "{comparisons} comparisons of {forms} forms");
}

#[test]
fn depth_does_not_overflow_the_stack() {
    let store = &mut Store::new();
    let [star, up, switch] = ["*", "^", "{1|-1}"].map(|text| read(store, text));
    let ups = read(store, "^50000");
    let deep = store.add(ups, switch).unwrap();
    assert_eq!(plain(store, deep), "{1^50000|-1^50000}");
    let tower = (0..50_000).fold(read(store, "{0|-1}"), |tower, _| store.build(&[Form::ZERO], &[tower]).unwrap());
    let moved = store.add(tower, star).unwrap();
    assert_eq!(store.sub(moved, star).unwrap(), tower);
    assert_eq!((store.outcome(tower), store.le(up, tower).unwrap()), (Outcome::Left, true));
    assert_eq!(store.birthday(tower).unwrap(), 50_002.into());
    assert_eq!(store.thermograph(tower).unwrap().mean, number("0"));
    assert!(store.show(tower, Notation::CgSuite, true).unwrap().len() > 100_000);
}

/// Allows little memory, and so many polls.
struct Budget(u32);

impl Watcher for Budget {
    fn poll(&mut self, _: &Statistics, _: usize) -> Result<(), Stop> {
        self.0 = self.0.checked_sub(1).ok_or(Stop::Cancelled)?;
        Ok(())
    }

    fn memory(&self) -> Option<usize> {
        Some(1 << 17)
    }
}

#[test]
fn a_store_that_is_stopped_or_forgets_gives_the_same_values() {
    let work = |store: &mut Store| -> Result<String, Error> {
        let mut sum = Form::ZERO;
        for text in ["{*,^|*,v}", "{^3|0}", "{0|v*}", "{5,{7|2}|-1}", "{{3|*}|-2}", "*3", "{0||0|-2}", "{1|v,*}"] {
            let term = store.read(&cgtlang_lang::parse_value(text)?)?;
            sum = store.add(sum, term)?;
        }
        Ok(store.show(sum, Notation::Ascii, true)?)
    };
    let expected = work(&mut Store::new()).unwrap();
    let store = &mut Store::new();
    for polls in 0.. {
        store.meter.watch(Some(Box::new(Budget(polls))));
        match work(store) {
            Ok(found) => return assert!(found == expected && polls > 1, "after {polls} stops"),
            Err(error) => assert_eq!(error, Error::Stopped(Stop::Cancelled)),
        }
    }
}
