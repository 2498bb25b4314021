//! The Trivial Graph Format: a line for each vertex, then `#`, then a line for each edge. Either may have a label.

use super::listing::Listing;
use super::names::letter;
use super::page::{Attempt, Page, Refusal, require};

pub(super) fn read(page: Page) -> Attempt<Listing> {
    let marks = page.text.lines().zip(1..).filter(|(line, _)| line.trim() == "#");
    let [(_, mark)] = marks.collect::<Vec<_>>()[..] else { return Err(Refusal::Unlike) };
    let (vertices, edges) = page.lines.split_at(page.lines.partition_point(|line| line.number < mark));
    require(!vertices.is_empty() && !edges.is_empty())?;
    let mut listing = Listing::default();
    for (place, line) in vertices.iter().enumerate() {
        let words = line.words();
        require(listing.vertex(words[0]) == place)?;
        if words.len() > 1 {
            listing.pass_over("the labels of the vertices");
        }
    }
    for line in edges {
        let [tail, head, label @ ..] = &line.words()[..] else { return Err(Refusal::Unlike) };
        let (tail, head) = listing.find(tail).zip(listing.find(head)).ok_or(Refusal::Unlike)?;
        let state = letter(&label.concat());
        if state.is_none() && !label.is_empty() {
            listing.pass_over("the labels of the edges");
        }
        listing.edges.push((tail, head, state));
    }
    Ok(listing)
}
