//! Names that nothing has, and those that may have been meant.

use super::{CORE, Checker, Entity};
use crate::syntax::tree::{self, ExprKind as Syntax};
use crate::{Expr, Result};

/// What the place of a name asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Anything,
    State,
    /// Something to call.
    Function,
}

pub struct Unknown {
    pub name: String,
    pub wanted: Wanted,
    /// The names in scope that could stand in its place.
    pub fitting: Vec<String>,
}

impl Wanted {
    fn may_be(self, entity: &Entity) -> bool {
        match self {
            Wanted::Anything => true,
            Wanted::State => !matches!(entity, Entity::Builtin(_) | Entity::Ruleset(_) | Entity::Action(_)),
            Wanted::Function => !matches!(entity, Entity::State(_)),
        }
    }
}

impl Checker<'_> {
    /// Lowers an expression that stands for a state, or for a list of them.
    pub(super) fn state_expr(&mut self, expr: &tree::Expr) -> Result<Expr> {
        let is_word = |expr: &tree::Expr| matches!(expr.kind, Syntax::Name(_) | Syntax::Owned(..));
        if is_word(expr) || matches!(&expr.kind, Syntax::List(items) if items.iter().all(is_word)) {
            self.wanted = Wanted::State;
        }
        let lowered = self.expr(expr);
        self.wanted = Wanted::Anything;
        lowered
    }

    pub(super) fn with_fitting_names(&self, name: &str, wanted: Wanted) -> Unknown {
        let imports = self.surroundings.imports.iter().map(|import| &*import.scope);
        let own = self.own.iter().map(|(name, &index)| (name, &self.declared[index].entity));
        let declared = imports.chain([self.surroundings.earlier, &CORE]).flatten().chain(own);
        let names = declared.filter(|(_, entity)| wanted.may_be(entity)).map(|(name, _)| name);
        let fitting = names.chain(self.locals.names()).filter(|name| !name.starts_with('_')).cloned().collect();
        Unknown { name: name.to_owned(), wanted, fitting }
    }
}
