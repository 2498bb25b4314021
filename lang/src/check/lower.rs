//! Lowers a module's lines, and puts the module together.

use super::dependencies::{Declaration, IN_PLAY, Site};
use super::recovery::Cause;
use super::warnings::first_warnings;
use super::{CORE, Checked, Checker, Entity, Names, Wanted};
use crate::syntax::comments;
use crate::syntax::tree::{self, Header, Line, LineKind, Name};
use crate::{
    Action, Block, Body, Def, DefId, Diagnostic, Expr, ExprKind, Facts, Module, Move, Result, Ruleset, Script,
};
use crate::{Setting, Span, Statement, StatementKind, Win};

#[derive(Default)]
pub(super) struct Lowered {
    /// In the order of their ids.
    defs: Vec<Body>,
    actions: Vec<Block>,
    params: Vec<Setting>,
    vars: Vec<Setting>,
    board: Option<Body>,
    start: Option<Body>,
    loopy: bool,
    is_sized_by_text: bool,
    moves: Vec<Move>,
    wins: Vec<Win>,
    script: Script,
}

impl Lowered {
    /// What the moves and the winning conditions depend on.
    pub(super) fn facts_in_play(&self) -> Facts {
        let all = self.moves.iter().map(|it| it.body.facts).chain(self.wins.iter().map(|it| it.condition.facts()));
        all.fold(Facts::NONE, Facts::with)
    }
}

impl Checker<'_> {
    pub(super) fn lower(&mut self, lines: &[&Line], known_facts: Vec<Facts>) -> Result<Lowered> {
        self.known_facts = known_facts;
        self.known_facts.resize(self.defs.len() + self.actions.len(), Facts::NONE);
        let is_experiment = self.surroundings.is_entry || lines.iter().any(|line| line.is_experiment());
        let site_of_let = if is_experiment && !self.has_moves { Site::Experiment } else { Site::Definition };
        let mut out = Lowered::default();
        self.locals.open_frame();
        for (index, line) in lines.iter().enumerate() {
            self.line = line.span;
            match &line.kind {
                LineKind::Let(binder, value) => self.outer_let(index, binder, value, site_of_let, &mut out)?,
                _ => self.recover((), |this| this.outer_line(line, &mut out))?,
            }
            self.record(Declaration::Other);
        }
        out.script.frame = self.locals.close_frame().slots;
        if let (Some(board), Some(_)) = (&out.board, &self.position) {
            self.tolerate_once(Cause::NoBoard, self.needs_a_board(board.expr.span))?;
        }
        Ok(out)
    }

    fn outer_line(&mut self, line: &Line, out: &mut Lowered) -> Result<()> {
        match &line.kind {
            LineKind::UseName(_) | LineKind::UsePath(_) | LineKind::State(..) | LineKind::Position(..) => {}
            LineKind::Param(_, value) if !self.has_moves => self.define(Site::Definition, &[], value, out)?,
            LineKind::Param(name, value) => {
                out.params.push(self.setting(Site::Param, name, value)?);
                self.record(Declaration::Param(out.params.len() - 1));
            }
            LineKind::Var(name, value) => {
                out.vars.push(self.setting(Site::Var, name, value)?);
                self.record(Declaration::Var(out.vars.len() - 1));
            }
            LineKind::Board(value) => {
                let unsized_grid = self.unsized_grid(value)?;
                out.is_sized_by_text = unsized_grid.is_some();
                let board = unsized_grid.map_or_else(|| self.body(Site::Board, &[], value), Ok)?;
                set_once(&mut out.board, board, "board")?;
            }
            LineKind::Wins(..) if self.position.is_some() => {
                return Err(Diagnostic::error("`wins when` is for games on a board")
                    .at(line.span, "this ruleset has a `position`")
                    .help("a move of such a game wins by leaving nothing: put its `leave` inside an `if`"));
            }
            LineKind::Wins(player, condition) => {
                out.wins.push(Win { player: *player, condition: self.body(Site::Move, &[], condition)? });
            }
            LineKind::Start(value) => set_once(&mut out.start, self.body(Site::Start, &[], value)?, "start")?,
            LineKind::Loopy => out.loopy = true,
            LineKind::Def(header, value) => {
                let parameters = self.parameters(header, out)?;
                self.define(Site::Definition, &parameters, value, out)?;
            }
            LineKind::Action(header, steps) => {
                let parameters = self.parameters(header, out)?;
                out.actions.push(self.block(&parameters, steps)?);
                self.record(Declaration::Callee(self.defs.len() + out.actions.len() - 1));
            }
            LineKind::Move { player, name, head, steps } => {
                let name = name.as_ref().map(|name| name.text.clone());
                out.moves.push(Move { name, span: *head, player: *player, body: self.block(&[], steps)? });
            }
            LineKind::Broken(broken) => self.inside_broken(broken, !matches!(broken.keyword, "if" | "for"))?,
            _ => {
                self.site = Site::Experiment;
                out.script.statements.push(self.statement(line)?);
            }
        }
        Ok(())
    }

    /// `grid(steps = compass)`, with no size, as a grid of no cells.
    fn unsized_grid(&mut self, board: &tree::Expr) -> Result<Option<Body>> {
        let tree::ExprKind::Call(callee, arguments) = &board.kind else { return Ok(None) };
        let is_size =
            |it: &tree::Argument| it.label.as_ref().is_none_or(|it| it.text == "rows" || it.text == "columns");
        let (grid, span) = (&CORE["grid"], board.span);
        if !matches!(&callee.kind, tree::ExprKind::Name(name) if name == "grid")
            || arguments.iter().any(is_size)
            || self.entity("grid", callee.span, Wanted::Function)? != *grid
        {
            return Ok(None);
        }
        let (frame, expr) = self.framed(Site::Board, &[], |this| {
            this.build(span, |this| {
                let zero = || (None, Expr::plain(ExprKind::Integer(0), span));
                let given = [zero(), zero()].into_iter().chain(this.arguments(arguments)?).collect();
                this.check_labels("grid", grid, &given)?;
                this.call_entity("grid", grid, given, span)
            })
        })?;
        Ok(Some(Body { frame, expr }))
    }

    /// Lowers the defaults, which are defs of their own, and returns the names.
    fn parameters(&mut self, header: &Header, out: &mut Lowered) -> Result<Vec<Name>> {
        for default in header.parameters.iter().filter_map(|(_, default)| default.as_ref()) {
            self.define(Site::Definition, &[], default, out)?;
        }
        Ok(header.parameters.iter().map(|(name, _)| name.clone()).collect())
    }

    fn define(&mut self, site: Site, parameters: &[Name], value: &tree::Expr, out: &mut Lowered) -> Result<()> {
        out.defs.push(self.body(site, parameters, value)?);
        self.record(Declaration::Callee(out.defs.len() - 1));
        Ok(())
    }

    fn setting(&mut self, site: Site, name: &Name, value: &tree::Expr) -> Result<Setting> {
        Ok(Setting { name: name.text.clone(), span: name.span, default: self.body(site, &[], value)? })
    }

    fn outer_let(
        &mut self,
        line: usize,
        binder: &tree::Binder,
        value: &tree::Expr,
        site: Site,
        out: &mut Lowered,
    ) -> Result<()> {
        let first = out.defs.len();
        if let tree::Binder::Tuple(..) = binder {
            self.define_parts(site, binder, value, out)?;
        } else {
            self.define(site, &[], value, out)?;
        }
        for (declared, def) in (self.first_declared[line]..).zip(first..out.defs.len()) {
            let name = &self.declared[declared].name;
            if name.text != "_" {
                self.own.insert(name.text.clone(), declared);
            }
            if !out.defs[def].facts().has(IN_PLAY) {
                let kind = StatementKind::Define(DefId { module: self.id, index: def as u32 });
                out.script.statements.push(Statement { kind, span: name.span.to(value.span) });
            }
        }
        Ok(())
    }

    /// `let (a, (b, c)) = value` is a def of the flat tuple `(a, b, c)`, and one for each name, which indexes that.
    fn define_parts(&mut self, site: Site, binder: &tree::Binder, value: &tree::Expr, out: &mut Lowered) -> Result<()> {
        let (whole, span) = (DefId { module: self.id, index: out.defs.len() as u32 }, binder.span());
        self.define_by(site, span, out, |this| {
            let (value, mark) = (this.expr(value)?, this.locals.mark());
            let binder = this.bind(binder)?;
            this.locals.release(mark);
            let parts = binder.slots().into_iter().map(|slot| Expr::plain(ExprKind::Local(slot), span)).collect();
            Ok(ExprKind::Let(vec![(binder, value)], Box::new(Expr::plain(ExprKind::Tuple(parts), span))))
        })?;
        (0..).zip(binder.names()).try_for_each(|(index, name)| {
            self.define_by(site, name.span, out, |this| {
                let whole = this.build(span, |this| this.call_def(whole, Vec::new(), span))?;
                Ok(ExprKind::Index(Box::new(whole), Box::new(Expr::plain(ExprKind::Integer(index), span))))
            })
        })
    }

    fn define_by(
        &mut self,
        site: Site,
        span: Span,
        out: &mut Lowered,
        lower: impl FnOnce(&mut Self) -> Result<ExprKind>,
    ) -> Result<()> {
        let (frame, expr) = self.framed(site, &[], |this| this.build(span, lower))?;
        out.defs.push(Body { frame, expr });
        self.record(Declaration::Callee(out.defs.len() - 1));
        Ok(())
    }

    pub(super) fn body(&mut self, site: Site, parameters: &[Name], value: &tree::Expr) -> Result<Body> {
        let (frame, expr) = self.framed(site, parameters, |this| this.expr(value))?;
        Ok(Body { frame, expr })
    }

    fn block(&mut self, parameters: &[Name], lines: &[Line]) -> Result<Block> {
        let (frame, steps) = self.framed(Site::Move, parameters, |this| this.steps(lines))?;
        Ok(Block { frame, steps, facts: self.facts })
    }

    fn framed<T>(
        &mut self,
        site: Site,
        parameters: &[Name],
        lower: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(usize, T)> {
        self.site = site;
        self.locals.open_frame();
        let code = self.scoped(|this| {
            for name in parameters {
                let slot = this.locals.new_slot();
                this.locals.bind(name, slot);
            }
            lower(this)
        })?;
        Ok((self.locals.close_frame().slots, code))
    }

    pub(super) fn finish(self, lowered: Lowered, recursive: &[bool]) -> Checked {
        let exports = self.exports();
        let mut owners = lowered.moves.iter().map(|it| it.player).chain(lowered.wins.iter().map(|it| it.player));
        let impartial = owners.all(|owner| owner.is_none()) && !lowered.facts_in_play().has(Facts::MOVER);
        let Lowered { defs, actions, params, vars, board, start, is_sized_by_text, loopy, moves, wins, script } =
            lowered;
        let (states, position) = (self.states.finish(), self.position);
        let (recursive_defs, recursive_actions) = recursive.split_at(defs.len());
        let module = Module {
            id: self.id,
            name: self.surroundings.name.to_owned(),
            description: comments::leading(self.surroundings.sources.snippet(self.surroundings.span)),
            span: self.surroundings.span,
            defs: (self.defs.into_iter().zip(defs).zip(recursive_defs))
                .map(|((signature, body), &recursive)| Def { signature, body, recursive })
                .collect(),
            actions: (self.actions.into_iter().zip(actions).zip(recursive_actions))
                .map(|((signature, body), &recursive)| Action { signature, body, recursive })
                .collect(),
            ruleset: self.has_moves.then_some(Ruleset {
                states,
                params,
                vars,
                board,
                is_sized_by_text,
                start,
                position,
                moves,
                wins,
                impartial,
                loopy,
            }),
            script,
        };
        Checked { module, exports, warnings: first_warnings(self.warnings) }
    }

    fn exports(&self) -> Names {
        if let Some(itself) = &self.itself {
            return Names::from_iter([(self.surroundings.name.to_owned(), Entity::Ruleset(itself.clone()))]);
        }
        (self.own.iter().map(|(name, &index)| (name.clone(), self.declared[index].entity.clone())))
            .filter(|(name, _)| self.surroundings.is_entry || !name.starts_with('_'))
            .filter(|(_, entity)| matches!(entity, Entity::Def(_) | Entity::Action(_)))
            .collect()
    }
}

/// A file has one `board` and one `start`, which replace those of a module that it uses.
fn set_once(slot: &mut Option<Body>, body: Body, keyword: &str) -> Result<()> {
    let again: Span = body.expr.span;
    match slot.replace(body) {
        Some(first) if first.expr.span.source == again.source => {
            Err(Diagnostic::error(format!("a ruleset has one `{keyword}`"))
                .at(again, "this is a second")
                .at(first.expr.span, "this is the first")
                .help("keep one; whoever uses the ruleset can give another"))
        }
        _ => Ok(()),
    }
}
