//! Reads both notations of CGSuite: the one that it prints, `*[2#0]`, and the lists that it takes, `*[[2],0]`.

use cgtlang_lang::Diagnostic;
use cgtlang_lang::limits::NESTING;

use super::cursor::Cursor;
use super::{Form, Forms};
use crate::Result;
use crate::meter::{Meter, deeper};

impl Forms {
    pub fn read(&self, text: &str, meter: &mut Meter) -> Result<Form> {
        let mut reader = Reader { forms: self, meter, cursor: Cursor::new(text), depth: 1 };
        let form = reader.whole()?;
        reader.cursor.expect_end()?;
        Ok(form)
    }
}

struct Reader<'a> {
    forms: &'a Forms,
    meter: &'a mut Meter,
    cursor: Cursor<'a>,
    /// How many brackets are open.
    depth: usize,
}

impl Reader<'_> {
    fn whole(&mut self) -> Result<Form> {
        self.cursor.expect('*')?;
        self.cursor.expect('[')?;
        let is_list = matches!(self.cursor.peek(), Some('[' | ']')) || self.cursor.rest().contains(',');
        let digits = self.cursor.rest().trim_end().strip_suffix(']').map(str::trim_end);
        let digits = digits.filter(|digits| digits.len() > 1 && digits.bytes().all(|byte| byte.is_ascii_digit()));
        let items = if is_list { self.list()? } else { self.terms(']')? };
        let form = self.group(items)?;
        // CGSuite takes `*[12]` for a heap of twelve, and prints `*[42]` for two options.
        match digits {
            Some(digits) if form.as_heap().is_some() || !digits.bytes().is_sorted_by(|a, b| a > b) => {
                let options: Vec<String> = digits.chars().map(String::from).collect();
                let help = format!("write `*[&{digits};]` for a heap, or `*[{}]` for options", options.join(","));
                Err(Diagnostic::error(format!("`*[{digits}]` could be one heap or several options")).help(help).into())
            }
            _ => Ok(form),
        }
    }

    /// One item stands for itself, and several for the game whose options they are.
    fn group(&mut self, items: Vec<Form>) -> Result<Form> {
        if let [item] = items[..] { Ok(item) } else { Ok(self.forms.with_options(items, self.meter)?) }
    }

    /// Reads what is in a bracket that has just been opened.
    fn inside(&mut self, read: impl FnOnce(&mut Self) -> Result<Vec<Form>>) -> Result<Vec<Form>> {
        if self.depth == NESTING {
            let error = Diagnostic::error(format!("this form is nested too deeply: the limit is {NESTING} levels"));
            return Err(error.help("name the inner parts with `let`, and join them with `misere_form`").into());
        }
        self.depth += 1;
        let items = deeper(|| read(self));
        self.depth -= 1;
        items
    }

    fn list(&mut self) -> Result<Vec<Form>> {
        let mut items = Vec::new();
        while !self.cursor.take(']') {
            if !items.is_empty() && !self.cursor.take(',') {
                return Err(self.cursor.expected("`,` or `]`"));
            }
            items.push(if self.cursor.take('[') {
                let options = self.inside(Self::list)?;
                self.forms.with_options(options, self.meter)?
            } else {
                Form(self.cursor.number()?)
            });
        }
        Ok(items)
    }

    fn terms(&mut self, closer: char) -> Result<Vec<Form>> {
        let mut terms = Vec::new();
        while !self.cursor.take(closer) {
            terms.push(self.term(closer)?);
        }
        Ok(terms)
    }

    fn term(&mut self, closer: char) -> Result<Form> {
        let (mut form, mut in_subscript) = (self.atom(closer)?, false);
        loop {
            if self.cursor.take('#') {
                form = self.forms.with_options(vec![form], self.meter)?;
            } else if self.cursor.take(if in_subscript { ']' } else { '[' }) {
                in_subscript = !in_subscript;
            } else if in_subscript {
                let summand = self.atom(']')?;
                form = self.forms.sum(form, summand, self.meter)?;
            } else {
                return Ok(form);
            }
        }
    }

    fn atom(&mut self, closer: char) -> Result<Form> {
        if let Some(size) = self.cursor.digit() {
            Ok(Form(size))
        } else if self.cursor.take('&') {
            let size = self.cursor.number()?;
            self.cursor.expect(';').map(|()| Form(size))
        } else if self.cursor.take('(') {
            let terms = self.inside(|reader| reader.terms(')'))?;
            self.group(terms)
        } else {
            Err(self.cursor.expected(&format!("a digit, `(` or `{closer}`")))
        }
    }
}
