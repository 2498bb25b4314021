//! Trees from values and from notation, and trees as text.

use std::fmt::Write;

use cgtlang_lang::{Player, Term, WrittenValue};
use rustc_hash::FxHashMap;

use super::{Sides, Tree, Trees};
use crate::meter::{Meter, Stop, deeper};
use crate::misere::summary;
use crate::values::{Form, Store, TEXT_LIMIT};

impl Trees {
    /// The tree of a canonical form of normal play.
    pub fn of_value(&self, store: &mut Store, value: Form) -> crate::Result<Tree> {
        store.check_unfolding(value)?;
        Ok(self.copy(store, value, &mut FxHashMap::default())?)
    }

    /// Braces and sums are kept as they are written. A number, ups and a nimber stand for their canonical form.
    pub fn read(&self, store: &mut Store, written: &WrittenValue) -> crate::Result<Tree> {
        let mut trees: Vec<Tree> = Vec::new();
        for term in &written.terms {
            let all = |parts: &[usize]| parts.iter().map(|&part| trees[part]).collect();
            trees.push(match term {
                // The store refuses the loopy ones.
                Term::Leaf { .. } | Term::Graph(_) | Term::Sides(..) => {
                    let value = store.read(&WrittenValue { terms: vec![term.clone()] })?;
                    self.of_value(store, value)?
                }
                Term::Options(left, right) => self.with_options([all(left), all(right)], &mut store.meter)?,
                Term::Sum(g, h) => {
                    self.whole_sum([trees[*g], trees[*h]], &mut FxHashMap::default(), &mut store.meter)?
                }
                Term::Negative(g) => self.negative(trees[*g], &mut store.meter)?,
            });
        }
        Ok(trees.pop().unwrap_or(Tree::ZERO))
    }

    /// The tree for a person. Past [`TEXT_LIMIT`] that is a summary or, if `full`, notation that names the parts.
    pub fn show(&self, tree: Tree, full: bool, meter: &mut Meter) -> Result<String, Stop> {
        let followers = self.followers(tree, meter)?;
        if let Some(text) = self.spell(&followers, None, meter)? {
            return Ok(text);
        }
        let mut namings = String::new();
        let whole = if full { self.spell(&followers, Some(&mut namings), meter)? } else { None };
        Ok(whole.map_or_else(|| summary(followers.len()), |whole| namings + &whole))
    }

    /// The text of the last of `followers`, unless it is too long.
    fn spell(
        &self,
        followers: &[Tree],
        mut namings: Option<&mut String>,
        meter: &mut Meter,
    ) -> Result<Option<String>, Stop> {
        let mut texts = FxHashMap::<Tree, String>::default();
        let (mut integers, mut nimbers) = (FxHashMap::<Tree, i64>::default(), Vec::new());
        for (number, &tree) in followers.iter().enumerate() {
            let [left, right] = Player::BOTH.map(|player| self.ordered_options(tree, player));
            let integer = match (&left[..], &right[..]) {
                ([], []) => Some(0),
                ([less], []) => integers.get(less).filter(|&&less| less >= 0).map(|less| less + 1),
                ([], [more]) => integers.get(more).filter(|&&more| more <= 0).map(|more| more - 1),
                _ => None,
            };
            let is_nimber = left == nimbers && right == nimbers;
            let mut text = match integer {
                Some(integer) => integer.to_string(),
                None if is_nimber && nimbers.len() == 1 => "*".into(),
                None if is_nimber => format!("*{}", nimbers.len()),
                None => {
                    let list = |side: &[Tree]| side.iter().map(|it| &texts[it][..]).collect::<Vec<_>>().join(",");
                    format!("{{{}|{}}}", list(&left), list(&right))
                }
            };
            meter.charge(text.len())?;
            match &mut namings {
                Some(namings) if text.starts_with('{') => {
                    let _ = write!(namings, "let g{number} = {text}; ");
                    text = format!("g{number}");
                }
                None if text.len() > TEXT_LIMIT => return Ok(None),
                _ => {}
            }
            integers.extend(integer.map(|integer| (tree, integer)));
            nimbers.extend(is_nimber.then_some(tree));
            texts.insert(tree, text);
        }
        Ok(followers.last().and_then(|last| texts.remove(last)))
    }

    fn copy(&self, store: &mut Store, value: Form, copies: &mut FxHashMap<Form, Tree>) -> Result<Tree, Stop> {
        if let Some(&known) = copies.get(&value) {
            return Ok(known);
        }
        let mut options = Sides::default();
        for player in Player::BOTH {
            store.meter.tick()?;
            for option in store.options(value, player)? {
                options[player.index()].push(deeper(|| self.copy(store, option, copies))?);
            }
        }
        let tree = self.with_options(options, &mut store.meter)?;
        copies.insert(value, tree);
        Ok(tree)
    }

    /// A sum with nothing simplified.
    pub(crate) fn whole_sum(
        &self,
        [g, h]: [Tree; 2],
        sums: &mut FxHashMap<[Tree; 2], Tree>,
        meter: &mut Meter,
    ) -> Result<Tree, Stop> {
        if let Some(&known) = sums.get(&[g, h]) {
            return Ok(known);
        }
        let mut options = Sides::default();
        for player in Player::BOTH {
            for option in self.moves_of_sum(player, g, h) {
                options[player.index()].push(deeper(|| self.whole_sum(option, sums, meter))?);
            }
        }
        let sum = self.with_options(options, meter)?;
        sums.insert([g, h], sum);
        Ok(sum)
    }
}
