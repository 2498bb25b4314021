//! Every claim of an explanation, checked on random rulesets and on sums of small values.

use std::collections::BTreeSet;

use super::{Explanation, Extent, Fate, Origin, is_as_good};
use crate::compile::tests::for_random_rulesets;
use crate::engine::{Engine, Method};
use crate::meter::Patience;
use crate::rules::{Game, Position};
use crate::values::{Form, Notation, Number, Store};
use crate::{Error, Player, Result};

#[derive(Debug, Default)]
struct Seen {
    dominated: u32,
    reversed: u32,
    replacements: u32,
    numbers: u32,
}

fn check(engine: &mut Engine, game: &Game, seen: &mut Seen) -> Result<()> {
    let explanation = engine.explain(game)?;
    for player in Player::BOTH {
        let kept: Vec<_> = explanation.kept(player).map(|option| option.value).collect();
        let canonical = engine.store.sorted_options(explanation.value, player)?;
        assert_eq!(engine.store.sorted(&kept)?, canonical, "{game:?}");
        assert_eq!(explanation.moves(player).len(), engine.sum_moves(game, player)?.len());
        let wins = explanation.moves(player).iter().any(|option| option.wins);
        assert_eq!(wins, engine.store.outcome(explanation.value).wins_first(player));
        check_fates(engine, &explanation, player, seen)?;
    }
    let simplest = explanation.simplicity.map(|rule| Number::simplest(rule.low.as_ref(), rule.high.as_ref()));
    seen.numbers += u32::from(simplest.is_some());
    assert_eq!(simplest, engine.store.as_number(explanation.value), "{game:?}");
    Ok(())
}

fn check_fates(engine: &mut Engine, explanation: &Explanation, player: Player, seen: &mut Seen) -> Result<()> {
    let options = explanation.options(player);
    for (index, option) in options.iter().enumerate() {
        let refutation = engine.reply(&explanation.after(option), player.opponent(), Form::ZERO)?;
        assert_eq!(option.wins, refutation.is_none());
        match &option.fate {
            Fate::Kept => {}
            Fate::Repeats(first) => assert!(*first < index && options[*first].value == option.value),
            Fate::Dominated(better) => {
                let better = options[*better].value;
                assert!(better != option.value && is_as_good(&mut engine.store, player, better, option.value)?);
                seen.dominated += 1;
            }
            Fate::Reversed(reversal) => {
                let (through, replacements) = (reversal.through.value, &options[reversal.replacements.clone()]);
                assert_eq!(engine.value(&reversal.through.game)?, through);
                assert!(is_as_good(&mut engine.store, player, explanation.value, through)?);
                assert!(replacements.iter().all(|new| matches!(new.origin, Origin::Replaces(old) if old == index)));
                let values: Vec<_> = replacements.iter().map(|new| new.value).collect();
                assert_eq!(values, engine.store.sorted_options(through, player)?);
                seen.reversed += 1;
                seen.replacements += values.len() as u32;
            }
        }
    }
    Ok(())
}

fn born_by_day_two(store: &mut Store) -> BTreeSet<Form> {
    let day_one = [Form::ZERO, store.integer(1), store.integer(-1), store.nimber(1).unwrap()];
    let subset = |bits: u32| (0..4).filter(|bit| bits >> bit & 1 == 1).map(|bit| day_one[bit]).collect::<Vec<_>>();
    (0..256).map(|bits| store.build(&subset(bits / 16), &subset(bits % 16)).unwrap()).collect()
}

#[test]
fn the_options_of_sums_of_values_come_down_to_the_canonical_form() {
    let (mut engine, mut seen) = (Engine::default(), Seen::default());
    let values = born_by_day_two(&mut engine.store);
    for (&first, &second) in values.iter().flat_map(|first| values.iter().map(move |second| (first, second))) {
        let difference = Game::from(first).plus(&Game::from(second).negated()).unwrap();
        check(&mut engine, &difference, &mut seen).unwrap();
        check(&mut engine, &difference.plus(&first.into()).unwrap(), &mut seen).unwrap();
    }
    assert!(seen.dominated.min(seen.reversed).min(seen.replacements).min(seen.numbers) > 100, "{seen:?}");
}

#[test]
fn a_tree_explains_each_game_once_and_says_when_it_is_cut() {
    let mut engine = Engine::default();
    let heap = Game::from(engine.store.nimber(4).unwrap());
    let mut tree = |depth, games| engine.explain_tree(&heap, Extent { depth, width: 9, games }).unwrap();
    let sizes = [tree(1, 9), tree(9, 5), tree(9, 3)].map(|tree| (tree.explanations().len(), tree.is_cut()));
    assert_eq!(sizes, [(1, false), (5, false), (3, true)]);
    let whole = tree(9, 9);
    for (index, explanation) in whole.explanations().enumerate().skip(1) {
        let [step] = whole.path(index)[..] else { panic!("each heap is one move away") };
        assert_eq!(whole.root().options(step.player)[step.option].value, explanation.value);
        assert_eq!(whole.find(&explanation.game), Some(index));
    }
}

/// Calls `check` on each random position that has a value and is quick to explain.
fn for_random_positions(mut check: impl FnMut(&mut Engine, &Position) -> Result<()>) {
    for_random_rulesets(|text, positions| {
        let mut engine = Engine::default();
        for position in positions {
            engine.meter().watch(Some(Box::new(Patience(10))));
            if engine.position_value(position).is_ok() {
                let result = check(&mut engine, position);
                assert!(!matches!(result, Err(Error::Invalid(_))), "{result:?} on {position}:\n{text}");
            }
        }
    });
}

#[test]
fn the_options_of_random_positions_come_down_to_the_canonical_form() {
    let mut seen = Seen::default();
    for_random_positions(|engine, position| {
        let (game, star) = (Game::from(position.clone()), engine.store.nimber(1)?);
        check(engine, &game, &mut seen)?;
        check(engine, &game.negated().plus(&star.into())?, &mut seen)
    });
    assert!(seen.dominated.min(seen.reversed).min(seen.replacements).min(seen.numbers) > 10, "{seen:?}");
}

#[test]
fn regions_add_up_to_the_game_and_a_move_changes_only_its_own() {
    let mut split = 0;
    for_random_positions(|engine, position| {
        let game = Game::from(position.clone()).negated();
        let regions = engine.regions(&game)?;
        let total = regions.iter().try_fold(Form::ZERO, |total, region| engine.store.add(total, region.value))?;
        let mut reference = Engine::new(Method::Reference);
        reference.meter().watch(Some(Box::new(Patience(20))));
        let expected = reference.value(&game)?;
        assert_eq!(
            engine.store.show(total, Notation::Plain, true)?,
            reference.store.show(expected, Notation::Plain, true)?
        );
        // A move in a region of vars alone cannot be told by its cells. The first two vars are idle.
        if regions.len() < 2 || position.contents().vars.len() > 2 {
            return Ok(());
        }
        split += 1;
        let explanation = engine.explain(&game)?;
        for region in &regions {
            let cells = region.cells.as_ref().expect("the position was taken apart");
            let rest = engine.store.sub(total, region.value)?;
            let mut sides = [Vec::new(), Vec::new()];
            for player in Player::BOTH {
                for option in explanation.moves(player) {
                    let after = &option.played().and_then(|played| played.labelled.as_ref()).unwrap().result[0];
                    let (before, after) = (&position.contents().cells, &after.contents().cells);
                    if cells.iter().any(|cell| before[cell.index()] != after[cell.index()]) {
                        sides[player.index()].push(engine.store.sub(option.value, rest)?);
                    }
                }
            }
            assert_eq!(engine.store.build(&sides[0], &sides[1])?, region.value, "{cells:?} of {position}");
        }
        Ok(())
    });
    assert!(split > 10, "only {split} positions had several regions");
}
