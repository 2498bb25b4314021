//! Games in which play can go on for ever. Whatever part of one is sure to end is evaluated like any other game.

use cgtlang_lang::{Diagnostic, Player};
use rustc_hash::FxHashMap;

use super::Engine;
use crate::game::Convention;
use crate::loopy::{
    Atlas, Calculator, Chart, Loopy, LoopyNimValue, LoopyOutcome, Place, Prospect, Sides, Situation, Verdict,
};
use crate::meter::within;
use crate::rules::{Game, Position, SumMove, Summand, Term};
use crate::search::Component;
use crate::tuning::Tuning;
use crate::values::{Form, Notation};
use crate::{Error, Result};

/// What one engine knows of loopy games.
pub(super) struct LoopyTables {
    sides: Sides,
    atlas: Atlas,
    /// For each generator that has met a cycle, by its number.
    charts: FxHashMap<u64, Chart>,
}

impl LoopyTables {
    pub fn new(tuning: Tuning) -> Self {
        LoopyTables { sides: Sides::default(), atlas: Atlas::tuned(tuning), charts: FxHashMap::default() }
    }
}

impl Engine {
    /// A [`Loopy`] is good only with this engine, and only until it [forgets](Self::forget).
    pub fn calculator(&mut self) -> Calculator<'_> {
        self.loopy.sides.with(&mut self.store)
    }

    fn atlas(&mut self) -> (&mut Atlas, Calculator<'_>) {
        (&mut self.loopy.atlas, self.loopy.sides.with(&mut self.store))
    }

    /// Whether play can go on for ever, if the players need not take turns. Its value may still be short.
    #[inline]
    pub fn can_loop(&mut self, game: &Game) -> Result<bool> {
        for (summand, _) in game.multiples() {
            match &summand.term {
                Term::Loopy(_) => return Ok(true),
                Term::Position(position) if self.position_can_loop(position)? => return Ok(true),
                _ => {}
            }
        }
        Ok(false)
    }

    #[inline]
    pub(super) fn position_can_loop(&mut self, position: &Position) -> Result<bool> {
        if !position.rules().ruleset().loopy {
            return Ok(false);
        }
        Ok(self.places(position)?.iter().any(|(_, place)| place.is_some_and(|place| self.loopy.atlas.can_loop(place))))
    }

    /// The value of any game.
    pub fn loopy_value(&mut self, game: &Game) -> Result<Loopy> {
        let (mut short, mut total) = (Form::ZERO, Loopy::ZERO);
        for (summand, copies) in game.multiples() {
            self.meter().tick()?;
            let value = match &summand.term {
                Term::Loopy(form) => self.calculator().import(form)?.negated_if(summand.negated),
                _ => self.situation(summand).and_then(|sum| self.value_of_situation(&sum))?,
            };
            let mut calculator = self.calculator();
            match calculator.as_short(value) {
                Some(form) => {
                    let form = calculator.store.times(form, &copies.into())?;
                    short = calculator.store.add(short, form)?;
                }
                None => {
                    let value = calculator.times(value, &copies.into())?;
                    total = calculator.add(total, value)?;
                }
            }
        }
        let mut calculator = self.calculator();
        let short = calculator.short(short);
        Ok(calculator.add(total, short)?)
    }

    /// The value of a game that can loop, unless it equals a short one.
    pub fn endless_value(&mut self, game: &Game) -> Result<Option<Loopy>> {
        if !self.can_loop(game)? {
            return Ok(None);
        }
        let value = self.loopy_value(game)?;
        Ok(self.calculator().as_short(value).is_none().then_some(value))
    }

    /// The value of a game that can loop, where only a short one will do.
    pub(super) fn short_value(&mut self, game: &Game) -> Result<Form> {
        let value = self.loopy_value(game)?;
        let mut calculator = self.calculator();
        if let Some(form) = calculator.as_short(value) {
            return Ok(form);
        }
        let worth = calculator.text(value, Notation::Ascii, 60)?;
        let worth = worth.map_or("this game".to_owned(), |text| format!("`{text}`"));
        Err(Diagnostic::error(format!("this needs a short game, but {worth} is loopy"))
            .help(
                "it is defined only where play must end; a loopy game can be added, compared and solved, \
                 and has an `onside`, an `offside` and a `degree`",
            )
            .into())
    }

    /// A value as a summand.
    pub fn term(&mut self, value: Loopy) -> Result<Term> {
        let mut calculator = self.calculator();
        Ok(match calculator.as_short(value) {
            Some(form) => Term::Value(form),
            None => Term::Loopy(calculator.export(value)?),
        })
    }

    /// The value of any game written out, unless that takes more than `limit` characters.
    pub fn value_text(&mut self, game: &Game, notation: Notation, limit: usize) -> Result<Option<String>> {
        let value = self.loopy_value(game)?;
        Ok(self.calculator().text(value, notation, limit)?)
    }

    /// What `player` gets by moving first, in normal play.
    pub fn verdict(&mut self, game: &Game, player: Player) -> Result<Verdict> {
        if !self.can_loop(game)? {
            return Ok(if self.wins_first(game, player, Convention::Normal)? { Verdict::Win } else { Verdict::Loss });
        }
        if !can_be_played(game) {
            let value = self.loopy_value(game)?;
            return Ok(self.calculator().verdict(value, player)?);
        }
        let sum = self.whole_situation(game)?;
        let (atlas, mut calculator) = self.atlas();
        Ok(atlas.verdict(&sum, player, &mut calculator)?)
    }

    pub fn loopy_outcome(&mut self, game: &Game) -> Result<LoopyOutcome> {
        if !self.can_loop(game)? {
            return self.outcome(game, Convention::Normal).map(LoopyOutcome::from);
        }
        Ok(LoopyOutcome::from_first_moves(self.verdict(game, Player::Left)?, self.verdict(game, Player::Right)?))
    }

    /// Whether each of `players` wins on moving first in a game that can loop.
    pub(super) fn loopy_wins(&mut self, game: &Game, players: &[Player], convention: Convention) -> Result<Vec<bool>> {
        if convention != Convention::Normal {
            return Err(Diagnostic::error("a loopy game cannot be solved in misère play")
                .help("misère play is only for games that must end")
                .into());
        }
        players.iter().map(|&player| Ok(self.verdict(game, player)? == Verdict::Win)).collect()
    }

    /// What comes of each of `moves`, which are all of `player`'s, summand by summand.
    pub fn prospects(&mut self, game: &Game, player: Player, moves: &[SumMove]) -> Result<Vec<Prospect>> {
        if !self.can_loop(game)? {
            let mut loses = |played| self.wins_first(&game.after(played), player.opponent(), Convention::Normal);
            return moves
                .iter()
                .map(|played| Ok(if loses(played)? { Prospect::Loses } else { Prospect::Wins }))
                .collect();
        }
        // Each summand is placed just before its options, so that one table serves them all.
        let (mut now, mut changes, mut moves) = (Situation::default(), Vec::new(), moves.iter().peekable());
        for (index, summand) in game.summands().enumerate() {
            let before = self.situation(summand)?;
            now.add(&before, &mut self.store)?;
            while let Some(played) = moves.next_if(|played| played.summand == index) {
                changes.push((before.clone(), self.whole_situation(&played.leaves)?));
            }
        }
        let mut after = Vec::new();
        for (before, leaves) in changes {
            let mut sum = now.without(&before, &mut self.store)?;
            sum.add(&leaves, &mut self.store)?;
            after.push(sum);
        }
        let (atlas, mut calculator) = self.atlas();
        Ok(atlas.prospects(&now, player, &after, &mut calculator)?)
    }

    /// The nim-value, if both players have the same moves throughout. No value is worked out.
    pub fn impartial_grundy(&mut self, game: &Game) -> Result<Option<LoopyNimValue>> {
        if !can_be_played(game) || !self.can_loop(game)? {
            return Ok(None);
        }
        let sum = self.whole_situation(game)?;
        let (atlas, mut calculator) = self.atlas();
        Ok(atlas.grundy(&sum, &mut calculator)?)
    }

    /// The nim-value of any game that plays beside Nim heaps as an impartial one does.
    pub fn grundy(&mut self, game: &Game) -> Result<LoopyNimValue> {
        if let Some(grundy) = self.impartial_grundy(game)? {
            return Ok(grundy);
        }
        let value = self.loopy_value(game)?;
        self.calculator().grundy(value)?.ok_or_else(|| {
            Diagnostic::error("this game has no nim-value: it does not play as an impartial game does")
                .help("in an impartial game, both players always have the same moves")
                .into()
        })
    }

    pub(super) fn component_value(&mut self, component: &Component) -> Result<Loopy> {
        let (place, mut sum) = (self.place(component)?, Situation::default());
        self.include(&mut sum, component, place)?;
        self.value_of_situation(&sum)
    }

    fn value_of_situation(&mut self, sum: &Situation) -> Result<Loopy> {
        let (atlas, mut calculator) = self.atlas();
        Ok(atlas.value_of_sum(sum, &mut calculator)?)
    }

    fn whole_situation(&mut self, game: &Game) -> Result<Situation> {
        let mut sum = Situation::default();
        for summand in game.summands() {
            self.situation(summand).and_then(|part| Ok(sum.add(&part, &mut self.store)?))?;
        }
        Ok(sum)
    }

    fn situation(&mut self, summand: &Summand) -> Result<Situation> {
        let mut sum = Situation::default();
        match &summand.term {
            Term::Value(form) => sum = Situation::from(*form),
            Term::Position(position) if !position.rules().ruleset().loopy => {
                sum = self.position_value(position)?.into()
            }
            Term::Position(position) => {
                for (component, place) in self.places(position)? {
                    self.include(&mut sum, &component, place)?;
                }
            }
            Term::Loopy(form) => {
                let (atlas, mut calculator) = self.atlas();
                let value = calculator.import(form)?;
                calculator.check_moves(value)?;
                let place = atlas.place_of_value(value, &mut calculator)?;
                atlas.include(&mut sum, place, false, &mut calculator)?;
            }
        }
        Ok(sum.negated_if(summand.negated, &mut self.store))
    }

    fn include(&mut self, sum: &mut Situation, component: &Component, place: Option<Place>) -> Result<()> {
        let Some(place) = place else {
            let value = self.worker().value(component)?;
            return Ok(sum.add(&value.into(), &mut self.store)?);
        };
        let (atlas, mut calculator) = self.atlas();
        Ok(atlas.include(sum, place, false, &mut calculator)?)
    }

    /// The components of a position of a loopy ruleset, each with its place unless it is known to end.
    fn places(&mut self, position: &Position) -> Result<Vec<(Component, Option<Place>)>> {
        let (dispatcher, mut worker) = self.dispatcher(position.rules());
        let places = dispatcher.components(position.contents(), &mut worker).and_then(|components| {
            components.into_iter().map(|it| self.place(&it).map(|place| (it, place))).collect::<Result<_>>()
        });
        let places = places.map_err(|error| self.fuller_in_loop(error, position));
        self.blaming(position.rules(), places)
    }

    fn place(&mut self, component: &Component) -> Result<Option<Place>> {
        if component.is_finite() {
            return Ok(None);
        }
        let number = component.generator_number(&self.tables.search);
        if !self.loopy.charts.contains_key(&number) {
            // The evaluator soon meets a cycle if there is one. Any other error will be met again.
            match self.worker().value(component) {
                Err(Error::Invalid(_)) => {}
                evaluated => return evaluated.map(|_| None),
            }
        }
        let LoopyTables { sides, atlas, charts } = &mut self.loopy;
        component.place(atlas, charts.entry(number).or_default(), &mut sides.with(&mut self.store)).map(Some)
    }

    /// A table has forgotten the board, so only the interpreter can say in which position a game goes wrong.
    fn fuller_in_loop(&mut self, error: Error, position: &Position) -> Error {
        if !matches!(error, Error::Invalid(_)) || position.rules().board().is_none() {
            return error;
        }
        let (dispatcher, worker) = self.dispatcher(position.rules());
        let whole = dispatcher.generators.reference.component(position.contents().clone());
        let LoopyTables { mut sides, mut atlas, .. } = LoopyTables::new(worker.shared.tuning);
        match within(worker.store, worker.shared.tuning.interpreting, |store| {
            whole.place(&mut atlas, &mut Chart::default(), &mut sides.with(store))
        }) {
            Err(fuller @ Error::Invalid(_)) => fuller,
            _ => error,
        }
    }
}

/// Otherwise it is solved by its value, for which copies are multiplied and not added.
fn can_be_played(game: &Game) -> bool {
    const MOST_SUMMANDS: usize = 256;
    game.len() <= MOST_SUMMANDS && game.has_known_moves()
}
