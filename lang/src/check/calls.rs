//! Lowers calls, matching arguments to parameters.

use cgtlang_text::{closest, counted, one_of};

use super::recovery::STAND_IN;
use super::{Callable, Checker, Entity, GraphFile, Wanted};
use crate::syntax::tree::{self, Argument, Name};
use crate::{ActionId, Builtin, DefId, Diagnostic, Expr, ExprKind, Facts, Play, Result, Signature, Span, syntax};

/// Lowered arguments, each with its label.
pub(super) type Arguments<'t> = Vec<(Option<&'t Name>, Expr)>;

/// What is being called, for matching and for messages.
struct Callee<'c> {
    name: &'c str,
    usage: &'c str,
    /// Each with whether it may be left out.
    parameters: Vec<(&'c str, bool)>,
    span: Span,
}

impl Checker<'_> {
    pub(super) fn call(&mut self, callee: &tree::Expr, arguments: &[Argument], span: Span) -> Result<ExprKind> {
        if let tree::ExprKind::Name(name) = &callee.kind
            && !self.locals.has(name)
        {
            let entity = self.entity(name, callee.span, Wanted::Function)?;
            let holds_a_value = match &entity {
                Entity::Def(id) => self.def_signature(*id).parameters.is_empty() && !arguments.is_empty(),
                Entity::Param(_) | Entity::Var(_) | Entity::Field(_) => true,
                _ => false,
            };
            if !holds_a_value {
                let arguments = self.arguments(arguments)?;
                self.check_labels(name, &entity, &arguments)?;
                return self.call_entity(name, &entity, arguments, span);
            }
        }
        if let tree::ExprKind::Number(_) | tree::ExprKind::Literal(_) = callee.kind {
            let help = match self.snippet(callee.span) {
                "*" => "write `nimber(n)`",
                power if power.ends_with('^') => "write `power(a, b)` for a power, and `n * ^` for so many ups",
                _ => "write `*` to multiply: `2 * (n + 1)`",
            };
            return Err(Diagnostic::error("a value is not a function").at(callee.span, "this is called").help(help));
        }
        if let Some(label) = arguments.iter().find_map(|argument| argument.label.as_ref()) {
            return Err(Diagnostic::error("a function that is held as a value takes its arguments by position")
                .at(label.span, "remove this name"));
        }
        let arguments = arguments.iter().map(|argument| self.expr(&argument.value)).collect::<Result<_>>()?;
        Ok(ExprKind::Apply(self.boxed(callee)?, arguments))
    }

    pub(super) fn arguments<'t>(&mut self, arguments: &'t [Argument]) -> Result<Arguments<'t>> {
        arguments.iter().map(|argument| Ok((argument.label.as_ref(), self.expr(&argument.value)?))).collect()
    }

    /// Matching stops at the first label that is unknown, so where all mistakes are wanted this finds the others.
    pub(super) fn check_labels(&mut self, name: &str, function: &Entity, given: &Arguments) -> Result<()> {
        let names = |signature: &Signature| signature.parameters.iter().map(|it| it.name.clone()).collect();
        let known: Vec<String> = match function {
            _ if self.recovery.is_none() => return Ok(()),
            Entity::Def(id) => names(self.def_signature(*id)),
            Entity::Action(id) => names(self.action_signature(*id)),
            Entity::Builtin(builtin) => builtin.parameters().map(|(name, _)| name.to_owned()).collect(),
            Entity::Ruleset(ruleset) => ruleset.labels().map(str::to_owned).collect(),
            _ => return Ok(()),
        };
        let mut unknown = given.iter().filter_map(|(label, _)| *label).filter(|label| !known.contains(&label.text));
        unknown
            .try_for_each(|it| self.tolerate(Err(unknown_label(name, it, known.iter().map(String::as_str).collect()))))
    }

    /// How many arguments a function needs; nothing for a constant.
    pub(super) fn arity(&self, function: &Entity) -> Option<usize> {
        let required: Vec<bool> = match function {
            Entity::Def(id) => self.def_signature(*id).parameters.iter().map(|it| it.default.is_none()).collect(),
            Entity::Builtin(builtin) => builtin.parameters().map(|(_, default)| default.is_none()).collect(),
            Entity::Ruleset(ruleset) => return Some(ruleset.fields.as_ref().map_or(1, Vec::len)),
            Entity::Position => return self.position.as_ref().map(|position| position.fields.len()),
            _ => return None,
        };
        (!required.is_empty()).then(|| required.iter().filter(|&&is_required| is_required).count())
    }

    pub(super) fn call_entity(
        &mut self,
        name: &str,
        entity: &Entity,
        given: Arguments,
        span: Span,
    ) -> Result<ExprKind> {
        match entity {
            Entity::Def(id) => self.call_def(*id, given, span),
            Entity::Builtin(builtin) => self.call_builtin(*builtin, given, span),
            Entity::Ruleset(ruleset) => {
                self.depend(Facts::GAMES, span)?;
                play(name, ruleset, given, span).map(|play| ExprKind::Play(Box::new(play)))
            }
            Entity::Position => {
                let fields = self.position.as_ref().map_or(&[][..], |position| &position.fields);
                Ok(ExprKind::Position(all_fields(name, fields, given, span)?))
            }
            Entity::Unknown => Ok(STAND_IN),
            Entity::Action(_) => Err(Diagnostic::error(format!("`{name}` is an action, so it has no value"))
                .at(span, "a value should be here")
                .help("an action is a step: put it on a line of its own in a move")),
            _ => Err(Diagnostic::error(format!("`{name}` is a state, not a function"))
                .at(span, "called here")
                .help(format!("write `v is {name}`"))),
        }
    }

    fn def_signature(&self, id: DefId) -> &Signature {
        if id.module == self.id { &self.defs[id.index as usize] } else { &self.surroundings.program.def(id).signature }
    }

    fn action_signature(&self, id: ActionId) -> &Signature {
        let own = id.module == self.id;
        if own { &self.actions[id.index as usize] } else { &self.surroundings.program.action(id).signature }
    }

    pub(super) fn call_def(&mut self, id: DefId, given: Arguments, span: Span) -> Result<ExprKind> {
        self.depend_on_def(id, span)?;
        let matched = match_signature(self.def_signature(id), given, span)?;
        Ok(ExprKind::Call(id, self.with_defaults(matched, span)?))
    }

    pub(super) fn action_arguments(&mut self, id: ActionId, given: Arguments, span: Span) -> Result<Vec<Expr>> {
        self.depend_on_action(id, span)?;
        let matched = match_signature(self.action_signature(id), given, span)?;
        self.with_defaults(matched, span)
    }

    fn with_defaults(&mut self, matched: Vec<Result<Expr, DefId>>, span: Span) -> Result<Vec<Expr>> {
        let default = |this: &mut Self, id| this.build(span, |this| this.call_def(id, Vec::new(), span));
        matched.into_iter().map(|argument| argument.or_else(|id| default(self, id))).collect()
    }

    pub(super) fn call_builtin(&mut self, builtin: Builtin, mut given: Arguments, span: Span) -> Result<ExprKind> {
        self.depend(builtin.facts(), span)?;
        if builtin.usage().ends_with("...)") && given.len() > 1 && given.iter().all(|(label, _)| label.is_none()) {
            given = vec![(None, Expr::list(given.into_iter().map(|(_, item)| item).collect(), span))];
        }
        let parameters = builtin.parameters().map(|(name, default)| (name, default.is_some())).collect();
        let matched = Callee { name: builtin.name(), usage: builtin.usage(), parameters, span }.matched(given)?;
        let arguments = matched.into_iter().zip(builtin.parameters()).map(|(argument, (_, default))| match argument {
            Some(argument) => Ok(argument),
            None => self.builtin_default(default.unwrap_or_default(), span),
        });
        let mut arguments = arguments.collect::<Result<Vec<_>>>()?;
        self.check_misere_arguments(builtin, &arguments)?;
        if builtin == Builtin::ReadGraph {
            arguments.push(self.contents_of(&arguments[0])?);
        }
        Ok(ExprKind::Builtin(builtin, arguments))
    }

    /// Files are read before anything runs, so a text can read only those that it plainly names.
    fn contents_of(&mut self, file: &Expr) -> Result<Expr> {
        let ExprKind::Text(path) = &file.kind else {
            return Err(Diagnostic::error("the name of a file cannot be worked out")
                .at(file.span, "this should be a name in quotes")
                .help("write `read_graph(\"board.dot\")`; `parse_graph` reads a graph from any string"));
        };
        let is_meant = |read: &&GraphFile| read.named_in == file.span.source && *read.path == **path;
        let Some(read) = self.surroundings.files.iter().find(is_meant) else {
            self.unread = Some((path.to_string(), file.span));
            return Err(Diagnostic::error(format!("`{path}` has not been read")));
        };
        let kind = ExprKind::Text(self.surroundings.sources.text(read.text).clone());
        Ok(Expr::plain(kind, file.span))
    }

    fn builtin_default(&mut self, text: &str, span: Span) -> Result<Expr> {
        // The caller's own names must not hide the prelude's here.
        if let Some(function @ Entity::Def(_)) = self.surroundings.prelude.get(text) {
            return self.build(span, |this| this.call_entity(text, function, Vec::new(), span));
        }
        let mut default = self.expr(&syntax::parse_expr(text, span.source)?)?;
        default.span = span;
        Ok(default)
    }
}

/// For each parameter, its argument or its default.
fn match_signature(signature: &Signature, given: Arguments, span: Span) -> Result<Vec<Result<Expr, DefId>>> {
    let parameters = signature.parameters.iter().map(|it| (it.name.as_str(), it.default.is_some())).collect();
    let matched = Callee { name: &signature.name, usage: &signature.usage, parameters, span }.matched(given)?;
    let pairs = matched.into_iter().zip(&signature.parameters);
    Ok(pairs.filter_map(|(argument, parameter)| argument.map(Ok).or(parameter.default.map(Err))).collect())
}

fn all_fields(name: &str, fields: &[String], given: Arguments, span: Span) -> Result<Vec<Expr>> {
    let usage = format!("{name}({})", fields.join(", "));
    let parameters = fields.iter().map(|field| (field.as_str(), false)).collect();
    Ok(Callee { name, usage: &usage, parameters, span }.matched(given)?.into_iter().flatten().collect())
}

fn play(name: &str, ruleset: &Callable, given: Arguments, span: Span) -> Result<Play> {
    let mut play =
        Play { ruleset: ruleset.module, arguments: Vec::new(), edges: None, params: Vec::new(), vars: Vec::new() };
    super::declare::distinct(given.iter().filter_map(|(label, _)| *label))?;
    let mut position = Vec::new();
    for (label, value) in given {
        let index_in = |names: &[String]| names.iter().position(|name| label.is_some_and(|label| label.text == *name));
        match (label, index_in(&ruleset.params), index_in(&ruleset.vars)) {
            (_, Some(param), _) => play.params.push((param, value)),
            (_, _, Some(var)) => play.vars.push((var, value)),
            (Some(label), ..) if ruleset.labels().all(|known| known != label.text) => {
                return Err(unknown_label(name, label, ruleset.labels().collect()));
            }
            (Some(_), ..) if ruleset.fields.is_none() => play.edges = Some(value),
            _ => position.push((label, value)),
        }
    }
    play.arguments = match (&ruleset.fields, &position[..]) {
        (Some(_), [] | [(None, _)]) | (None, [] | [_] | [_, _]) => position.into_iter().map(|(_, it)| it).collect(),
        (Some(fields), _) => all_fields(name, fields, position, span)?,
        (None, _) => {
            return Err(Diagnostic::error(format!("`{name}` takes a board, a position, or both"))
                .at(position[2].1.span, "this is one too many")
                .help(format!("write `{name}(cycle(3), \"L..\")`; give a `param` or a `var` by its name")));
        }
    };
    Ok(play)
}

impl Callee<'_> {
    /// The arguments in the order of the parameters. Only one that has a default can be missing.
    fn matched(&self, given: Arguments) -> Result<Vec<Option<Expr>>> {
        let mut matched: Vec<Option<Expr>> = self.parameters.iter().map(|_| None).collect();
        let count = given.len();
        for (place, (label, value)) in given.into_iter().enumerate() {
            let index = match label {
                Some(label) => (self.parameters.iter().position(|(name, _)| *name == label.text))
                    .ok_or_else(|| unknown_label(self.name, label, self.parameters.iter().map(|it| it.0).collect()))?,
                None if place < matched.len() => place,
                None => return Err(self.wrong_count(count).at(value.span, "this is one too many")),
            };
            let span = value.span;
            if let Some(first) = matched[index].replace(value) {
                return Err(Diagnostic::error(format!("`{}` is given twice", self.parameters[index].0))
                    .at(span, "again here")
                    .at(first.span, "first here"));
            }
        }
        match self.parameters.iter().zip(&matched).find(|((_, optional), value)| !optional && value.is_none()) {
            Some(((missing, _), _)) => Err(self.wrong_count(count).at(self.span, format!("`{missing}` is missing"))),
            None => Ok(matched),
        }
    }

    fn wrong_count(&self, given: usize) -> Diagnostic {
        let (least, most) = (self.parameters.iter().filter(|(_, optional)| !optional).count(), self.parameters.len());
        let range = if least == most { String::new() } else { format!("{least} to ") };
        let message = if (least..=most).contains(&given) {
            format!("`{}` lacks an argument", self.name)
        } else {
            format!("`{}` takes {range}{}, but is given {given}", self.name, counted(most, "argument"))
        };
        Diagnostic::error(message).help(format!("write `{}`", self.usage))
    }
}

fn unknown_label(callee: &str, label: &Name, labels: Vec<&str>) -> Diagnostic {
    let error = Diagnostic::error(format!("`{callee}` has no `{}` to set", label.text)).at(label.span, "named here");
    let quoted: Vec<_> = labels.iter().map(|label| format!("`{label}`")).collect();
    match closest(&label.text, labels) {
        Some(meant) => error.meant(meant),
        None if quoted.is_empty() => error.help("it takes nothing"),
        None => error.help(format!("it takes {}", one_of(&quoted))),
    }
}
