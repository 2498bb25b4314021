//! Engines that share a depot, against engines without one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::compile::Derivation;
use crate::compile::tests::{eager_engines, for_random_rulesets, positions_of};
use crate::depot::{Depot, Digest, Numbering, Reader, Writer};
use crate::engine::{Engine, Method};
use crate::game::Convention;
use crate::meter::Patience;
use crate::misere::Universe;
use crate::rules::Game;
use crate::tables::{Interner, lock};
use crate::tuning::Tuning;
use crate::values::{ClosedForm, Form, Notation, Number, Store};
use crate::{Error, Result};

/// It never discards a journal, as if every process had been killed just before it was done.
#[derive(Default)]
struct Shelf {
    digests: Interner<Vec<u8>>,
    records: Mutex<HashMap<Digest, Vec<u8>>>,
    pages: Mutex<HashMap<Digest, Vec<u8>>>,
}

impl Depot for Shelf {
    fn digest(&self, bytes: &[u8]) -> Digest {
        u128::from(self.digests.intern(&bytes.to_vec())).to_le_bytes()
    }

    fn build(&self) -> u64 {
        0
    }

    fn record(&self, key: Digest) -> Option<Vec<u8>> {
        lock(&self.records).get(&key).cloned()
    }

    fn keep(&self, key: Digest, record: Vec<u8>, _: u64) {
        lock(&self.records).insert(key, record);
    }

    fn page(&self, key: Digest) -> Option<Vec<u8>> {
        lock(&self.pages).get(&key).cloned()
    }

    fn append(&self, _: Digest, key: Digest, page: Vec<u8>) -> bool {
        lock(&self.pages).entry(key).or_insert(page);
        true
    }

    fn discard(&self, _: Digest) {}
}

type Question = fn(&mut Engine, &Game) -> Result<String>;

fn text(engine: &mut Engine, form: Form) -> Result<String> {
    Ok(engine.store.show(form, Notation::Ascii, true)?)
}

fn misere(engine: &mut Engine, game: &Game, universe: Universe) -> Result<String> {
    let form = engine.misere_form(game, universe)?;
    engine.algebra().expression(form, true, engine.meter())
}

const VALUE: Question = |engine, game| engine.value(game).and_then(|form| text(engine, form));

const QUESTIONS: [Question; 8] = [
    |engine, game| Ok(format!("{:?}", engine.outcome(game, Convention::Normal)?)),
    |engine, game| Ok(format!("{:?}", engine.outcome(game, Convention::Misere)?)),
    |engine, game| engine.reduced(game).and_then(|form| text(engine, form)),
    VALUE,
    |engine, game| Ok(format!("{:?}", engine.nim_values(game)?)),
    |engine, game| misere(engine, game, Universe::Impartial),
    |engine, game| misere(engine, game, Universe::Dicot),
    |engine, game| misere(engine, game, Universe::DeadEnding),
];

/// Nothing, if patience ran out.
fn answer(engine: &mut Engine, question: Question, game: &Game, patience: u32) -> Option<String> {
    engine.meter().watch(Some(Box::new(Patience(patience))));
    match question(engine, game) {
        Ok(answer) => Some(answer),
        Err(Error::Invalid(_)) => Some("error".into()),
        Err(Error::Stopped(_)) => None,
    }
}

/// All the rulesets, theories and generators share one depot, so any two things with one key would be found out.
#[test]
fn answers_agree_whatever_is_in_the_depot_and_whatever_it_forgets() {
    let (shelf, random, mut hits) = (Arc::new(Shelf::default()), &mut SmallRng::seed_from_u64(0), [0; QUESTIONS.len()]);
    let forget = |entries: &Mutex<HashMap<Digest, Vec<u8>>>, share: f64, random: &mut SmallRng| {
        lock(entries).retain(|_, _| !random.random_bool(share));
    };
    for_random_rulesets(|text, positions| {
        let mut reference = Engine::new(Method::Reference);
        for game in [&positions[0], &positions[4]].map(|position| Game::from(position.clone())) {
            // A search for the winner may pass a fault by, so only the value of a faulty game is compared.
            let Some(value) = answer(&mut reference, VALUE, &game, 30) else { continue };
            let questions = QUESTIONS.into_iter().enumerate().filter(|&(number, _)| value != "error" || number == 3);
            for (number, question) in questions {
                let Some(expected) = answer(&mut reference, question, &game, 30) else { continue };
                let interpreter = || Engine::tuned(Method::Reference, Tuning::eager());
                let engines = eager_engines().into_iter().chain(eager_engines()).chain([interpreter(), interpreter()]);
                for (turn, engine) in engines.enumerate() {
                    let mut engine = engine.keeping(Some(shelf.clone()));
                    if turn == 2 {
                        engine.derivations = engine.derivations.without(Derivation::Placement);
                    }
                    let found = answer(&mut engine, question, &game, 100_000);
                    assert_eq!(found.as_ref(), Some(&expected), "question {number}, turn {turn}, on {game:?}:\n{text}");
                    hits[number] += engine.store.meter.statistics.cache_hits;
                    forget(&shelf.records, if turn % 2 == 0 { 0.3 } else { 0.0 }, random);
                    forget(&shelf.pages, 0.05, random);
                }
            }
        }
    });
    assert!(hits.iter().all(|&hits| hits > 0), "some question has never used the depot: {hits:?}");
}

#[test]
fn every_kind_of_evaluation_goes_on_from_about_where_it_was_stopped() {
    const MARK: &str = "choose v in vertices where v is empty; v becomes mine";
    let snort = format!("move {{ {MARK}; require no n in neighbours(v): n is theirs }}");
    let nogo = format!("use groups\nmove {{ {MARK}; require all w in vertices where w is stone: has_liberty(w) }}");
    let clobber = "move { [mine, theirs] -> [empty, mine] }";
    let scoring = "move { [mine, theirs] -> [empty, mine]; score 1 }";
    let cram = "move { [empty, empty] -> [blocked, blocked] }";
    let heaps = "position heap(n)\nmove { choose k in 1..(n - 1) div 2; leave heap(k), heap(n - k) }";
    let cake = "position cake(a, b)\nleft move { choose k in 1..b - 1; leave cake(a, k), cake(a, b - k) }
        right move { choose k in 1..a - 1; leave cake(k, b), cake(a - k, b) }";
    let lists = "position row(s)\nmove { choose i in 0..size(s) - 1 where s[i] > 0
        leave row([if j == i then s[j] - 1 else s[j] for j in 0..size(s) - 1]) }";
    let empty = |rows, columns| vec![".".repeat(columns); rows].join("|");
    let cases = [
        ("placement", &*snort, "L.....|......|......", Method::Compiled, VALUE),
        ("avoidance", &nogo, "L...|....|..R.", Method::Compiled, VALUE),
        ("rewriting", clobber, "LRLRL|RLRLR|LRL..", Method::Compiled, VALUE),
        ("residual", scoring, "LRLR|RLRL|LRL.", Method::Compiled, VALUE),
        ("reference", clobber, "LRLR|RLRL|LRL.", Method::Reference, VALUE),
        ("nim-values", cram, &empty(4, 7), Method::Compiled, VALUE),
        ("heaps", heaps, "20000", Method::Compiled, VALUE),
        ("integers", cake, "90, 80", Method::Compiled, VALUE),
        ("lists", lists, "[5, 5, 5, 5, 5]", Method::Compiled, VALUE),
        ("reduced", &snort, "L.....|......|......", Method::Compiled, QUESTIONS[2]),
        ("misère", cram, &empty(4, 6), Method::Compiled, QUESTIONS[4]),
    ];
    let mut faults = Vec::new();
    for (name, rules, position, method, question) in cases {
        let game = positions_of(rules, [position]).map(Game::from);
        let tuning =
            Tuning { between_lookups: 1 << 9, before_journal: 1 << 9, journal_page: 1 << 13, ..Tuning::default() };
        let run = |shelf: &Arc<Shelf>, patience| {
            let mut engine = Engine::tuned(method, tuning).keeping(Some(shelf.clone()));
            let answer = answer(&mut engine, question, &game[0], patience);
            (answer, engine.store.meter.statistics.regions, engine.store.meter.ticks())
        };
        let (shelf, (expected, whole, ticks)) = (Arc::default(), run(&Arc::default(), u32::MAX));
        let (stopped, before, _) = run(&shelf, (ticks / 4096 * 2 / 3) as u32);
        let ((resumed, after, _), (again, last, _)) = (run(&shelf, u32::MAX), run(&shelf, u32::MAX));
        assert!(stopped.is_none() && expected.as_deref().is_some_and(|it| it != "error"), "{name}: {expected:?}");
        assert_eq!([&resumed, &again], [&expected; 2], "{name}");
        if after * 4 > whole * 3 || (before + after) * 3 > whole * 4 || last * 4 > whole {
            faults.push(format!(
                "{name}: {whole} regions at once, or {before} and then {after}; {last} once it is known"
            ));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn forms_come_back_as_they_were_in_another_store() {
    let (random, mut store, mut other) = (&mut SmallRng::seed_from_u64(0), Store::new(), Store::new());
    let vast = Number::integer(num_bigint::BigInt::from(-3).pow(99));
    let numbers = [Number::ZERO, Number::dyadic(-3, 1), Number::dyadic(5, 7), Number::dyadic(i64::MIN + 1, 70), vast];
    let closed = numbers.iter().flat_map(|number| {
        [(0, 0), (0, 1), (-1, 1), (3, 2)].map(|(ups, nimber)| ClosedForm { number: number.clone(), ups, nimber })
    });
    let mut forms: Vec<Form> = closed.map(|parts| store.closed(&parts).unwrap()).collect();
    for _ in 0..500 {
        let mut side = || [(); 2].map(|()| forms[random.random_range(0..forms.len())]);
        let form = store.build(&side(), &side()).unwrap();
        forms.extend([form, store.neg(form)]);
    }
    forms.push(store.closed(&ClosedForm { ups: -i64::MAX, nimber: 1 << 31, ..ClosedForm::default() }).unwrap());
    let (mut out, known) = (Writer::default(), &mut Numbering::default());
    forms.iter().rev().for_each(|&form| store.write_form(form, known, &mut out).unwrap());
    let (bytes, known) = (out.finish(), &mut Numbering::default());
    let from = &mut Reader(&bytes);
    for &form in forms.iter().rev() {
        let read = other.read_form(known, from).unwrap();
        assert_eq!(read, other.import(&store.export(form).unwrap()).unwrap());
    }
    assert!(from.is_empty());
}
