//! Forms as text, in the notation of CGSuite. A form can be exponentially longer as text than in the store.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::{Form, Forms};
use crate::meter::{Meter, Stop, deeper};
use crate::misere::summary;
use crate::values::TEXT_LIMIT;

/// How a form is made of simpler ones.
#[derive(Clone)]
enum Shape {
    Heap(u32),
    Options(Vec<Form>),
    Suffixed(Form, Suffix),
}

#[derive(Clone, Copy, PartialEq)]
enum Suffix {
    SoleOption,
    PlusHeap(u32),
}

impl Forms {
    /// The form written out, unless that takes more than `limit` characters.
    pub fn text(&self, form: Form, limit: usize, meter: &mut Meter) -> Result<Option<String>, Stop> {
        let mut writer = Writer { forms: self, meter, shapes: FxHashMap::default(), text: "*[".into(), limit };
        writer.write(form, false)?;
        writer.text.push(']');
        Ok((writer.text.len() <= limit).then_some(writer.text))
    }

    /// The form for a person. Past [`TEXT_LIMIT`] that is a summary or, if `full`, an expression that names the parts.
    pub fn show(&self, form: Form, full: bool, meter: &mut Meter) -> Result<String, Stop> {
        if let Some(text) = self.text(form, TEXT_LIMIT, meter)? {
            return Ok(text);
        }
        let followers = self.followers(form, meter)?;
        if !full {
            return Ok(summary(followers.len()));
        }
        let (mut names, mut text) = (FxHashMap::<Form, String>::default(), String::new());
        for part in followers.into_iter().filter(|part| part.as_heap().is_none()) {
            let name = |option: Form| option.as_heap().map_or_else(|| names[&option].clone(), |size| size.to_string());
            let options: Vec<String> = self.ordered_options(part).into_iter().map(name).collect();
            meter.charge(options.len())?;
            let name = format!("g{}", names.len() + 1);
            let _ = write!(text, "let {name} = misere_form([{}]); ", options.join(", "));
            names.insert(part, name);
        }
        Ok(text + &names[&form])
    }

    fn shape(&self, form: Form, meter: &mut Meter) -> Result<Shape, Stop> {
        if let Some(size) = form.as_heap() {
            return Ok(Shape::Heap(size));
        }
        let options = self.ordered_options(form);
        if let [sole] = options[..] {
            return Ok(Shape::Suffixed(sole, Suffix::SoleOption));
        }
        let normal = self.nim_values(form).normal;
        let mut splits: Vec<(u32, Form)> =
            options.iter().map(|&it| (normal ^ self.nim_values(it).normal, it)).collect();
        // The least heap above one is split off first, and an odd one takes the `*1` with it: `2[3]`, not `2[21]`.
        splits.retain(|&(size, rest)| size > 0 && self.birthday(rest) + size == self.birthday(form));
        splits.sort_by_key(|&(size, _)| (size == 1, size / 2, size % 2 == 0));
        for (size, rest) in splits {
            if self.sum(rest, Form(size), meter)? == form {
                return Ok(Shape::Suffixed(rest, Suffix::PlusHeap(size)));
            }
        }
        Ok(Shape::Options(options))
    }
}

struct Writer<'a> {
    forms: &'a Forms,
    meter: &'a mut Meter,
    shapes: FxHashMap<Form, Shape>,
    text: String,
    limit: usize,
}

impl Writer<'_> {
    fn write(&mut self, form: Form, is_inner: bool) -> Result<(), Stop> {
        let (mut base, mut suffixes) = (form, Vec::new());
        loop {
            if self.text.len() + suffixes.len() > self.limit {
                break;
            }
            match self.shape(base)? {
                Shape::Suffixed(inner, suffix) => {
                    suffixes.push(suffix);
                    base = inner;
                    continue;
                }
                Shape::Heap(size) => self.heap(size),
                Shape::Options(options) => {
                    let is_grouped = is_inner || !suffixes.is_empty();
                    self.text.extend(is_grouped.then_some('('));
                    deeper(|| options.into_iter().try_for_each(|option| self.write(option, true)))?;
                    self.text.extend(is_grouped.then_some(')'));
                }
            }
            break;
        }
        let has_subscript = suffixes.iter().any(|&suffix| suffix != Suffix::SoleOption);
        self.text.extend(has_subscript.then_some('['));
        for suffix in suffixes.into_iter().rev() {
            match suffix {
                Suffix::SoleOption => self.text.push('#'),
                Suffix::PlusHeap(size) => self.heap(size),
            }
        }
        self.text.extend(has_subscript.then_some(']'));
        Ok(())
    }

    fn heap(&mut self, size: u32) {
        let _ = if size < 10 { write!(self.text, "{size}") } else { write!(self.text, "&{size};") };
    }

    fn shape(&mut self, form: Form) -> Result<Shape, Stop> {
        self.meter.tick()?;
        if !self.shapes.contains_key(&form) {
            self.shapes.insert(form, self.forms.shape(form, self.meter)?);
        }
        Ok(self.shapes[&form].clone())
    }
}
