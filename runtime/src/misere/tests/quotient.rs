use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use cgtlang_lang::Player;

use super::wins;
use crate::meter::Meter;
use crate::misere::quotient::{Closure, Element, Known, OctalCode, Period, Pieces, Quotient, Sum};

struct Octal {
    code: OctalCode,
    pieces: Pieces,
    heaps: Vec<Sum>,
    quotient: Quotient,
    known: RefCell<Known>,
}

impl Octal {
    fn new(code: &str, largest: usize) -> Self {
        let code = OctalCode::new(code.bytes().filter(|&byte| byte != b'.').map(|byte| byte - b'0').collect()).unwrap();
        let (pieces, mut closure, mut heaps) = (Pieces::default(), Closure::default(), Vec::new());
        let meter = &mut Meter::default();
        while heaps.len() <= largest {
            let heap = code.next_heap(&heaps, &pieces, meter).unwrap();
            closure.add(&pieces, &[heap], meter).unwrap();
            heaps.push(heap);
        }
        Octal { code, pieces, heaps, known: RefCell::default(), quotient: closure.quotient().clone() }
    }

    fn element(&self, game: Sum) -> Element {
        self.quotient.element(&self.pieces, game, &mut self.known.borrow_mut(), &mut Meter::default()).unwrap().unwrap()
    }

    fn size(&self) -> (usize, usize) {
        (self.quotient.monoid.order(), self.quotient.monoid.p_portion().count())
    }

    fn period(&self) -> Option<Period> {
        self.code.proved_period(&self.heaps.iter().map(|&heap| self.element(heap)).collect::<Vec<_>>())
    }
}

/// Computed by Aaron Siegel's MisereSolver.
#[test]
fn quotients_have_the_known_sizes() {
    for (code, largest, size) in [
        ("0.0", 3, (1, 0)),
        ("0.31", 1, (2, 1)),
        ("0.123", 9, (20, 5)),
        ("0.71", 8, (36, 9)),
        ("0.15", 30, (42, 12)),
        ("4.7", 26, (230, 57)),
        ("0.54", 59, (234, 53)),
        ("0.07", 27, (176, 28)),
    ] {
        assert_eq!(Octal::new(code, largest).size(), size, "{code}");
    }
}

#[test]
fn the_p_portion_holds_just_the_sums_that_a_search_finds_lost() {
    for (code, largest) in [("0.77", 11), ("0.07", 16), ("0.123", 11), ("4.7", 9), ("0.75", 9), ("0.26", 11)] {
        let (octal, known) = (Octal::new(code, largest), &mut HashMap::new());
        let Octal { pieces, quotient, heaps, .. } = &octal;
        let options = |piece, _| pieces.options(piece).iter().map(|&option| pieces.of(option).to_vec()).collect();
        for number in (0..heaps.len().pow(3)).step_by(5) {
            let sum = [0, 1, 2].map(|place| heaps[number / heaps.len().pow(place) % heaps.len()]);
            let is_won =
                wins(sum.iter().flat_map(|&heap| pieces.of(heap)).copied().collect(), Player::Left, &options, known);
            assert_eq!(quotient.monoid.is_p(quotient.monoid.product(sum.map(|heap| octal.element(heap)))), !is_won);
        }
    }
}

/// A second proof, for all sums: there are finitely many pairs of a sum's element and its options' elements.
#[test]
fn every_sum_is_lost_just_if_it_has_moves_and_none_to_the_p_portion() {
    for (code, largest) in [("0.77", 14), ("0.123", 14), ("0.71", 8), ("0.07", 17), ("0.34", 12)] {
        let octal = Octal::new(code, largest);
        let monoid = &octal.quotient.monoid;
        let mut waiting = vec![(Element::ONE, Vec::<Element>::new())];
        let mut seen = HashSet::new();
        while let Some((element, options)) = waiting.pop() {
            assert_eq!(monoid.is_p(element), !options.is_empty() && !options.iter().any(|&it| monoid.is_p(it)));
            for &heap in &octal.heaps {
                let Some(&piece) = octal.pieces.of(heap).first() else { continue };
                let in_heap = octal.pieces.options(piece).iter().map(|&option| [element, octal.element(option)]);
                let in_rest = options.iter().map(|&option| [option, octal.element(heap)]);
                let mut options: Vec<Element> = in_heap.chain(in_rest).map(|pair| monoid.product(pair)).collect();
                options.sort();
                options.dedup();
                let pair = (monoid.product([element, octal.element(heap)]), options);
                if seen.insert(pair.clone()) {
                    waiting.push(pair);
                }
            }
        }
    }
}

#[test]
fn the_quotient_of_a_heap_of_two_has_its_known_presentation() {
    let monoid = Octal::new("0.33", 2).quotient.monoid;
    assert_eq!(monoid.relations(), [("a^2".into(), "1".into()), ("b^3".into(), "b".into())]);
    assert_eq!(monoid.p_portion().map(|element| monoid.name(element)).collect::<Vec<_>>(), ["a", "b^2"]);
}

#[test]
fn a_period_is_proved_only_once_it_has_lasted_long_enough() {
    assert_eq!(Octal::new("0.77", 167).period(), None);
    let kayles = Octal::new("0.77", 168);
    assert_eq!((kayles.size(), kayles.period()), ((40, 9), Some(Period { period: 12, preperiod: 71 })));
}

#[test]
fn a_game_whose_length_doubles_with_each_move_has_its_quotient() {
    let (pieces, mut closure, meter) = (Pieces::default(), Closure::default(), &mut Meter::default());
    let doubled = |game, _| pieces.with_options(vec![pieces.sum(game, game, meter).unwrap()]).unwrap();
    let game = (0..100).fold(Sum::EMPTY, doubled);
    closure.add(&pieces, &[game], meter).unwrap();
    // Every line of play has an odd number of moves.
    let monoid = &closure.quotient().monoid;
    assert_eq!((monoid.order(), monoid.is_p(closure.element(&pieces, game))), (2, true));
}
