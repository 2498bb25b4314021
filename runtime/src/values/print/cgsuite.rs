//! The abbreviations that CGSuite prints: tinies, minies, powers of up and their sums.

use cgtlang_lang::Player;

use super::Notation;
use super::layout::Piece;
use crate::values::lineage::{Lineage, Makeup};
use crate::values::{ClosedForm, Number, Store};

/// A number, plus `^[count]` or its negative, and perhaps a star.
#[derive(Clone, PartialEq)]
pub(super) struct Power {
    number: Number,
    favours: Player,
    count: usize,
    star: bool,
}

/// Abbreviates the next part of the lineage, if it can be. `powers` says what each earlier part is.
pub(super) fn abbreviate(store: &Store, lineage: &Lineage, powers: &mut Vec<Option<Power>>) -> Option<Vec<Piece>> {
    let (power, pieces) = match &lineage.parts[powers.len()].makeup {
        Makeup::Closed(ClosedForm { number, ups: ups @ (1 | -1), nimber: nimber @ (0 | 1) }) => {
            let favours = if *ups > 0 { Player::Left } else { Player::Right };
            (Some(Power { number: number.clone(), favours, count: 1, star: *nimber == 1 }), None)
        }
        Makeup::Closed(_) => (None, None),
        Makeup::Options(sides) => {
            let views = Player::BOTH.map(|player| View { lineage, powers, sides, player });
            match views.iter().find_map(View::sum_of_powers) {
                Some(power) => (Some(power.clone()), Some(power_pieces(&power, ['[', ']']))),
                None => {
                    let single =
                        views.iter().find_map(View::single_power).map(|power| power_pieces(&power, ['<', '>']));
                    (None, single.or_else(|| views.iter().find_map(|view| view.tiny(store))))
                }
            }
        }
    };
    powers.push(power);
    pieces
}

fn power_pieces(power: &Power, [open, close]: [char; 2]) -> Vec<Piece> {
    let arrow = if power.favours == Player::Left { '^' } else { 'v' };
    let star = if power.star { "*" } else { "" };
    vec![Piece::text(format!("{}{arrow}{open}{}{close}{star}", Notation::CgSuite.prefix(&power.number), power.count))]
}

/// A game as one player sees it. The patterns below are written for Left.
struct View<'a> {
    lineage: &'a Lineage,
    powers: &'a [Option<Power>],
    sides: &'a [Vec<usize>; 2],
    player: Player,
}

impl View<'_> {
    fn own_and_other<'s>(&self, sides: &'s [Vec<usize>; 2]) -> (&'s [usize], &'s [usize]) {
        (&sides[self.player.index()], &sides[self.player.opponent().index()])
    }

    fn is(&self, at: usize, number: &Number, nimber: u64) -> bool {
        self.lineage.parts[at].makeup == Makeup::Closed(ClosedForm { number: number.clone(), ups: 0, nimber })
    }

    fn power(&self, at: usize, favours: Player, star: bool) -> Option<&Power> {
        self.powers[at].as_ref().filter(|power| power.favours == favours && power.star == star)
    }

    /// `^[n] = {^[n-1] | *}` and `^[n]* = {0, ^[n-1]* | 0}`.
    fn sum_of_powers(&self) -> Option<Power> {
        let previous = match self.own_and_other(self.sides) {
            (&[previous], &[star]) => {
                self.power(previous, self.player, false).filter(|it| self.is(star, &it.number, 1))
            }
            (&[zero, previous], &[same]) if zero == same => {
                self.power(previous, self.player, true).filter(|it| self.is(zero, &it.number, 0))
            }
            _ => None,
        }?;
        Some(Power { count: previous.count + 1, ..previous.clone() })
    }

    /// `^<n> = {0 | v[n-1]*}` and `^<n>* = {0, * | v[n-1]}`.
    fn single_power(&self) -> Option<Power> {
        let (own @ ([_] | [_, _]), &[reply]) = self.own_and_other(self.sides) else { return None };
        let star = own.len() == 2;
        let reply = self.power(reply, self.player.opponent(), !star)?;
        let fits = own.iter().zip(0..).all(|(&option, nimber)| self.is(option, &reply.number, nimber));
        fits.then(|| Power { number: reply.number.clone(), favours: self.player, count: reply.count + 1, star })
    }

    /// `Tiny(g) = {0 || 0 | -g}`, where `g` is a positive number or a switch between two that are not negative.
    fn tiny(&self, store: &Store) -> Option<Vec<Piece>> {
        let (&[base], &[reply]) = self.own_and_other(self.sides) else { return None };
        let Makeup::Options(inner) = &self.lineage.parts[reply].makeup else { return None };
        let (&[same], &[threat]) = self.own_and_other(inner) else { return None };
        let number = store.as_number(self.lineage.parts[base].form).filter(|_| same == base)?;
        let depth = |at: usize| {
            let depth = &number - &store.as_number(self.lineage.parts[at].form)?;
            Some(if self.player == Player::Left { depth } else { -depth }).filter(|depth| !depth.is_negative())
        };
        let size = match &self.lineage.parts[threat].makeup {
            Makeup::Closed(_) => depth(threat)?.to_string(),
            Makeup::Options(threat) => {
                let (&[near], &[far]) = self.own_and_other(threat) else { return None };
                format!("{{{}|{}}}", depth(far)?, depth(near)?)
            }
        };
        let name = if self.player == Player::Left { "Tiny" } else { "Miny" };
        Some(vec![Piece::text(format!("{}{name}({size})", Notation::CgSuite.prefix(&number)))])
    }
}
