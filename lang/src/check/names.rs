//! Looks names up, and lowers those that stand alone.

use std::sync::Arc;

use super::dependencies::{Declaration, Site};
use super::entity::CORE;
use super::recovery::STAND_IN;
use super::{Checker, Entity, Wanted, first_names};
use crate::syntax::literal::downs;
use crate::syntax::tree::{self, Name};
use crate::{Body, Diagnostic, Expr, ExprKind, Facts, Lambda, Result, Span, StateName};

impl Checker<'_> {
    /// What a name that is not local stands for.
    pub(super) fn find(&mut self, name: &str, span: Span) -> Result<Option<Entity>> {
        if self.is_lost(name) {
            return Ok(Some(Entity::Unknown));
        }
        if let Some(&index) = self.own.get(name) {
            return Ok(Some(self.use_declared(index)));
        }
        let mut imports =
            self.surroundings.imports.iter().enumerate().filter(|(_, import)| import.scope.contains_key(name));
        if let Some((index, import)) = imports.next() {
            if let Some((_, other)) = imports.find(|(_, other)| other.scope[name] != import.scope[name]) {
                return Err(Diagnostic::error(format!("two modules define `{name}`"))
                    .at(span, "which is meant here?")
                    .at(import.span, "this one")
                    .at(other.span, "or this one")
                    .help("use only one of them, or define the name in this file"));
            }
            self.used_imports[index] = true;
            return Ok(Some(import.scope[name].clone()));
        }
        // Only code that runs later can see a `let` further down.
        if let Some(&index) = self.lets.get(name).filter(|_| self.site != Site::Experiment) {
            return Ok(Some(self.use_declared(index)));
        }
        let prelude = (!name.starts_with('_')).then_some(self.surroundings.prelude);
        let outer = [Some(self.surroundings.earlier), prelude, Some(&CORE), Some(self.surroundings.bundled)];
        let itself = self.itself.as_ref().filter(|_| name == self.surroundings.name && !first_names::has(name));
        let itself = itself.cloned().map(Entity::Ruleset);
        Ok(itself.or_else(|| outer.iter().flatten().find_map(|scope| scope.get(name).cloned())))
    }

    fn use_declared(&mut self, index: usize) -> Entity {
        self.declared[index].used = true;
        self.declared[index].entity.clone()
    }

    pub(super) fn entity(&mut self, name: &str, span: Span, wanted: Wanted) -> Result<Entity> {
        if let Some(entity) = self.find(name, span)? {
            return Ok(entity);
        }
        let error = Diagnostic::error(format!("unknown name `{name}`"));
        if let Some(&later) = self.lets.get(name) {
            let later = self.declared[later].name.span;
            self.tolerate(Err(error.at(span, "used here").at(later, "but not named until here")))?;
        } else if !self.may_be_missing(name) {
            self.unknown = Some((name.to_owned(), wanted));
            self.tolerate(Err(error.at(span, "nothing has this name here")))?;
        }
        Ok(Entity::Unknown)
    }

    pub(super) fn is_defined(&mut self, name: &str, span: Span) -> Result<bool> {
        Ok(self.locals.has(name) || self.find(name, span)?.is_some())
    }

    pub(super) fn name(&mut self, name: &str, expr: &tree::Expr) -> Result<ExprKind> {
        let span = expr.span;
        // In rules a stray `v` is a vertex that was never chosen.
        let may_be_down = matches!(self.site, Site::Definition | Site::Experiment);
        if downs(name).is_some() && (self.in_braces || may_be_down && !self.is_defined(name, span)?) {
            return self.notation(expr);
        }
        if let Some(slot) = self.locals.slot(name) {
            return Ok(ExprKind::Local(slot));
        }
        let (kind, facts) = match self.entity(name, span, self.wanted)? {
            Entity::Param(index) => {
                self.mentions.settings.push((Declaration::Param(index), span));
                (ExprKind::Param(index), Facts::PARAMS)
            }
            Entity::Var(index) => {
                self.mentions.settings.push((Declaration::Var(index), span));
                (ExprKind::Var(index), Facts::POSITION)
            }
            Entity::Field(index) => (ExprKind::Field(index), Facts::POSITION),
            Entity::State(state) => return self.state(state, span),
            function => {
                if ["compass", "diagonal", "hexagonal", "knight_leaps"].contains(&name)
                    && self.surroundings.prelude.get(name) == Some(&function)
                {
                    self.other_steps.get_or_insert_with(|| Name { text: name.to_owned(), span });
                }
                return self.function_value(name, &function, span);
            }
        };
        self.depend(facts, span)?;
        Ok(kind)
    }

    /// A constant is called at once. A function becomes a lambda of the parameters that have no default.
    fn function_value(&mut self, name: &str, function: &Entity, span: Span) -> Result<ExprKind> {
        let Some(arity) = self.arity(function) else {
            return self.call_entity(name, function, Vec::new(), span);
        };
        let arguments = (0..arity).map(|slot| (None, Expr::plain(ExprKind::Local(slot), span))).collect();
        let expr = self.build(span, |this| this.call_entity(name, function, arguments, span))?;
        Ok(ExprKind::Lambda(Arc::new(Lambda { arity, captures: Vec::new(), body: Body { frame: arity, expr } })))
    }

    fn state(&mut self, state: StateName, span: Span) -> Result<ExprKind> {
        if matches!(state, StateName::Mine(_) | StateName::Theirs(_)) {
            self.depend(Facts::MOVER, span)?;
        }
        Ok(ExprKind::State(state))
    }

    /// `my king`, `left stone`.
    pub(super) fn owned(&mut self, owner: tree::Owner, piece: &Name, span: Span) -> Result<ExprKind> {
        let entity = self.entity(&piece.text, piece.span, Wanted::State)?;
        if entity == Entity::Unknown {
            return Ok(STAND_IN);
        }
        let Entity::State(StateName::Either(piece)) = entity else {
            return Err(Diagnostic::error(format!("`{}` is not a piece, so it has no owner", piece.text))
                .at(piece.span, "a piece should be here")
                .help("declare one with Left's characters and Right's: `piece king \"K\" \"k\"`"));
        };
        let state = match owner {
            tree::Owner::My => StateName::Mine(piece),
            tree::Owner::Their => StateName::Theirs(piece),
            tree::Owner::Player(player) => StateName::Fixed(piece.of(player)),
        };
        self.state(state, span)
    }
}
