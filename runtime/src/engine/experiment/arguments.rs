//! Reads the arguments of built-ins, and puts questions about them.

use cgtlang_lang::Player;

use super::Experiment;
use super::results::IntoDatum;
use crate::Result;
use crate::engine::Engine;
use crate::rules::{Blame, Datum, Fallible, Fault, Game};
use crate::values::{Form, Notation, Number, Store};

impl Experiment<'_, '_> {
    /// The value of a game or of a dyadic number.
    pub(super) fn form(&mut self, datum: &Datum) -> Fallible<Form> {
        let game = self.engine.game(datum)?;
        Ok(self.engine.value(&game)?)
    }

    /// Asks the store about the first argument.
    pub(super) fn of_game<T: IntoDatum>(
        &mut self,
        game: &Datum,
        question: impl FnOnce(&mut Store, Form) -> Result<T>,
    ) -> Fallible<Datum> {
        let form = self.form(game).operand(0)?;
        self.ask(|store| question(store, form)).operand(0)
    }

    /// Asks the engine about the first argument, which may not have to be evaluated.
    pub(super) fn of_sum<T: IntoDatum>(
        &mut self,
        game: &Datum,
        question: impl FnOnce(&mut Engine, &Game) -> Result<T>,
    ) -> Fallible<Datum> {
        let game = self.engine.game(game).operand(0)?;
        question(self.engine, &game).map_err(Fault::from).and_then(|answer| answer.datum(self.engine)).operand(0)
    }

    pub(super) fn of_games<const N: usize>(
        &mut self,
        games: &[Datum],
        operation: impl FnOnce(&mut Store, [Form; N]) -> Result<Form>,
    ) -> Fallible<Datum> {
        let mut forms = [Form::ZERO; N];
        for (at, form) in forms.iter_mut().enumerate() {
            *form = self.form(&games[at]).operand(at)?;
        }
        self.ask(|store| operation(store, forms))
    }

    pub(super) fn ask<T: IntoDatum>(&mut self, question: impl FnOnce(&mut Store) -> Result<T>) -> Fallible<Datum> {
        let engine = &mut *self.engine;
        question(&mut engine.store)?.datum(engine)
    }

    pub(super) fn dyadic(&mut self, number: &Datum) -> Fallible<Number> {
        let form = self.form(number)?;
        self.engine.store.as_number(form).ok_or_else(|| Fault::expected("a number", number))
    }

    pub(super) fn forms(&mut self, games: &Datum) -> Fallible<Vec<Form>> {
        let games = games.elements().ok_or_else(|| Fault::expected("a list of games", games))?;
        games.iter().map(|game| self.form(game)).collect()
    }
}

pub(super) fn player(datum: &Datum) -> Fallible<Player> {
    match datum {
        Datum::Player(player) => Ok(*player),
        _ => Err(Fault::expected("`left` or `right`", datum)),
    }
}

pub(super) fn style(word: &Datum) -> Fallible<Notation> {
    let styles = [
        ("ascii", Notation::Ascii),
        ("plain", Notation::Plain),
        ("unicode", Notation::Unicode),
        ("latex", Notation::Latex),
        ("cgsuite", Notation::CgSuite),
    ];
    meaning_of(word, &styles)
}

/// The meaning of a string that must be one of a few words.
pub(super) fn meaning_of<T: Copy>(word: &Datum, meanings: &[(&str, T)]) -> Fallible<T> {
    let found = meanings.iter().find(|(known, _)| matches!(word, Datum::Text(text) if **text == **known));
    found.map(|&(_, meaning)| meaning).ok_or_else(|| {
        let words: Vec<_> = meanings.iter().map(|(known, _)| format!("\"{known}\"")).collect();
        Fault::new(format!("expected one of {}", words.join(", "))).found(word)
    })
}
