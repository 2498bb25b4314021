//! Built-ins that play games out for points: coupons, sente and strategies.

use cgtlang_lang::Player;
use rustc_hash::FxHashMap;

use super::Experiment;
use super::arguments::{meaning_of, player};
use super::results::IntoDatum;
use crate::interpret::Ranker;
use crate::rules::{Blame, Datum, Fallible, Fault};
use crate::theory::{Action, Ambient, CouponGame, Prefer, Sente, Stack, Strategy, TieBreak};
use crate::values::{Form, Number};

impl Experiment<'_, '_> {
    /// The elements of a list, or the summands of a game.
    fn components(&mut self, games: &Datum) -> Fallible<Vec<Form>> {
        if games.elements().is_some() {
            return self.forms(games);
        }
        let engine = &mut *self.engine;
        let sum = engine.game(games)?;
        sum.check_length()?;
        sum.summands().map(|summand| Ok(engine.summand_value(summand)?)).collect()
    }

    /// Reads the arguments `games, top, step, first`.
    fn coupon_table(&mut self, arguments: &[Datum]) -> Fallible<(Vec<Form>, Stack, Player)> {
        let stack = Stack::new(&self.dyadic(&arguments[1]).operand(1)?, &self.dyadic(&arguments[2]).operand(2)?)?;
        Ok((self.components(&arguments[0]).operand(0)?, stack, player(&arguments[3]).operand(3)?))
    }

    fn coupon_game(&mut self, arguments: &[Datum]) -> Fallible<(Vec<Form>, CouponGame<Form>)> {
        let ties = meaning_of(&arguments[4], &[("board", Prefer::Board), ("coupon", Prefer::Coupon)]).operand(4)?;
        let (components, stack, first) = self.coupon_table(arguments)?;
        let game = self.engine.store.coupons(&components, &stack, first, ties)?;
        Ok((components, game))
    }

    pub(super) fn coupons(&mut self, arguments: &[Datum]) -> Fallible<Datum> {
        let (_, game) = self.coupon_game(arguments)?;
        let entries = game.entries.into_iter().map(|entry| Vec::from_iter(entry.map(|it| (worth(it.top), it.player))));
        (game.score, entries.collect::<Vec<_>>()).datum(self.engine)
    }

    pub(super) fn coupon_line(&mut self, arguments: &[Datum]) -> Fallible<Datum> {
        let (mut components, game) = self.coupon_game(arguments)?;
        let engine = &mut *self.engine;
        let turns = game.line.into_iter().map(|turn| match turn.action {
            Action::Coupon => (turn.player, "takes", worth(turn.top)).datum(engine),
            Action::Move { component, to } => {
                components[component] = to;
                (turn.player, "moves", components.clone()).datum(engine)
            }
        });
        Datum::list(turns.collect::<Fallible<_>>()?)
    }

    pub(super) fn coupon_entries(&mut self, arguments: &[Datum]) -> Fallible<Datum> {
        let (components, stack, first) = self.coupon_table(arguments)?;
        self.ask(|store| {
            let entries = store.coupon_entries(&components, &stack, first)?;
            Ok(entries.into_iter().map(|tops| tops.into_iter().map(worth).collect()).collect::<Vec<Vec<_>>>())
        })
    }

    /// Reads the arguments `g, by, against, step`.
    pub(super) fn ambient_ranges(
        &mut self,
        arguments: &[Datum],
        ranges: fn(Sente) -> Vec<(Number, Number)>,
    ) -> Fallible<Datum> {
        let by = player(&arguments[1]).operand(1)?;
        let ambient =
            meaning_of(&arguments[2], &[("stack", Ambient::Stack), ("switch", Ambient::Switch)]).operand(2)?;
        let (form, step) = (self.form(&arguments[0]).operand(0)?, self.dyadic(&arguments[3]).operand(3)?);
        self.ask(|store| store.sente(form, by, ambient, &step).map(ranges))
    }

    pub(super) fn perfect_score(&mut self, games: &Datum, first: &Datum) -> Fallible<Datum> {
        let (components, first) = (self.components(games).operand(0)?, player(first).operand(1)?);
        self.ask(|store| store.perfect_score(&components, first))
    }

    /// Reads the arguments `games, strategy, first, ties`.
    pub(super) fn strategy_score(&mut self, arguments: &[Datum], rank: &mut Ranker<'_>) -> Fallible<Datum> {
        let ties = [("first", TieBreak::First), ("best", TieBreak::Best), ("worst", TieBreak::Worst)];
        let (first, ties) = (player(&arguments[2]).operand(2)?, meaning_of(&arguments[3], &ties).operand(3)?);
        let components = self.components(&arguments[0]).operand(0)?;
        let strategy = match &arguments[1] {
            key @ Datum::Function(_) => Strategy::Keys(self.ranks(&components, key, rank).operand(1)?),
            Datum::Text(name) if **name == *"hottest" => Strategy::Hottest,
            Datum::Text(name) if **name == *"sentestrat" => Strategy::Sentestrat,
            other => {
                let help = "a strategy is \"hottest\", \"sentestrat\" or a function such as `g => temperature(g)`";
                return Err(Fault::new("expected a strategy for choosing a component")
                    .found(other)
                    .help(help)
                    .operand(1));
            }
        };
        self.ask(|store| store.strategy_score(&components, &strategy, first, ties))
    }

    /// Ranks all that the components can become by a function's results.
    fn ranks(&mut self, components: &[Form], key: &Datum, rank: &mut Ranker<'_>) -> Fallible<FxHashMap<Form, usize>> {
        let fights = self.engine.store.fights(components)?;
        let games = fights.iter().map(|&fight| self.engine.datum(fight)).collect();
        Ok(fights.into_iter().zip(rank(self, key, games)?).collect())
    }
}

/// The empty stack counts as -1, the temperature of an integer.
fn worth(top: Option<Number>) -> Number {
    top.unwrap_or(Number::from(-1))
}
