//! Lists of edges as Python, Sage and Mathematica print them, and JSON with `nodes` and `links`.

use cgtlang_lang::Diagnostic;
use rustc_hash::FxHashSet;

use super::listing::{Listing, Sense};
use super::literal::{self, Literal};
use super::names::{count, is_bit, letter, quantity};
use super::page::{Attempt, Page, Refusal, require, shown};

const VERTEX_KEYS: [&str; 4] = ["nodes", "vertices", "n", "order"];
const EDGE_KEYS: [&str; 3] = ["edges", "links", "arcs"];
const END_KEYS: [[&str; 2]; 3] = [["source", "target"], ["from", "to"], ["u", "v"]];
/// What NetworkX writes in every file, and no value depends on.
const IDLE_KEYS: [&str; 4] = ["directed", "multigraph", "graph", "key"];

pub(super) fn read(page: Page) -> Attempt<Listing> {
    let document = literal::parse(page)?;
    let (value, sense) = unwrapped(&document.value);
    let mut listing = Listing::new(sense.unwrap_or_default());
    let edges = match value {
        // Mathematica gives the vertices first.
        Literal::Call(name, arguments) if name == "Graph" && arguments.len() == 2 => {
            add_vertices(&arguments[0], &mut listing)?;
            &arguments[1]
        }
        Literal::Call(name, _) => return Err(fault(format!("{} is no known way to give a graph", shown(name)))),
        Literal::Dictionary(_) => edges_of_node_link(value, &mut listing)?,
        _ => value,
    };
    let edges = edges.items().ok_or_else(|| fault("the edges are not in a list".into()))?;
    if page.choice.is_open() {
        let (tuples, lines) = (edges.len(), page.lines.len());
        refuse_other_formats(edges, document.is_loose && (tuples == 2 * lines || lines > 1 && tuples > lines))?;
        refuse_rows_of_ends(edges, page)?;
    }
    let stated = listing.order();
    for (edge, place) in edges.iter().zip(1..) {
        add_edge(edge, &mut listing).ok_or_else(|| {
            let help = "an edge is two vertices, and perhaps a letter, a weight or attributes: `(0, 1)`, `(0, 1, 'L')`";
            let error = Diagnostic::error(format!("item {place} of the list is not an edge like the others"));
            Refusal::Faulty(page.lines[0].number, error.help(help))
        })?;
    }
    let stray = listing.names().nth(stated).filter(|_| stated > 0).map(shown);
    match stray {
        Some(stray) => Err(fault(format!("an edge ends at {stray}, which is not among the vertices"))),
        None if listing.order() == 0 => Err(fault("there is no graph in it".into())),
        None => Ok(listing),
    }
}

fn fault(message: String) -> Refusal {
    Diagnostic::error(message).help("give a list of edges, as `print(list(G.edges))` does").into()
}

/// What is inside calls such as `EdgeView(…)` and `DiGraph(…)`, and what they say of it.
pub(super) fn unwrapped(value: &Literal) -> (&Literal, Option<Sense>) {
    let Literal::Call(name, arguments) = value else { return (value, None) };
    let name = name.rsplit('.').next().unwrap_or(name).replace("Multi", "").replace("Data", "");
    let sense = match name.as_str() {
        "Graph" | "EdgeView" => Some(Sense::Edges),
        "DiGraph" | "OutEdgeView" | "InEdgeView" => Some(Sense::Arcs),
        "array" | "matrix" | "Matrix" | "list" | "set" | "AdjacencyView" => None,
        _ => return (value, None),
    };
    let [inside] = &arguments[..] else { return (value, None) };
    let (inside, inner_sense) = unwrapped(inside);
    (inside, sense.or(inner_sense))
}

/// Whether a dictionary describes a graph in parts, and does not give each vertex's neighbours.
pub(super) fn is_node_link(value: &Literal) -> bool {
    EDGE_KEYS.iter().chain(&["nodes", "elements", "adjacency", "graph"]).any(|key| value.get(key).is_some())
}

fn edges_of_node_link<'a>(graph: &'a Literal, listing: &mut Listing) -> Attempt<&'a Literal> {
    require(is_node_link(graph))?;
    let first_of = |keys: &[&'static str]| keys.iter().find_map(|&key| Some((key, graph.get(key)?)));
    let (edge_key, edges) = first_of(&EDGE_KEYS).ok_or_else(|| {
        let help = "write it with NetworkX's `node_link_data`, or as a list of edges";
        Diagnostic::error("this JSON has no `edges` or `links` at its top").help(help)
    })?;
    let vertices = first_of(&VERTEX_KEYS);
    vertices.map(|(_, vertices)| add_vertices(vertices, listing)).transpose()?;
    listing.sense = match graph.get("directed").and_then(Literal::word) {
        Some("true" | "True") => Sense::Arcs,
        Some("false" | "False") => Sense::Edges,
        _ if edge_key == "arcs" => Sense::Arcs,
        _ => Sense::Pairs,
    };
    pass_over_keys(graph, &[edge_key, vertices.map_or("", |(key, _)| key)], listing);
    Ok(edges)
}

fn add_vertices(vertices: &Literal, listing: &mut Listing) -> Attempt<()> {
    if let Some(order) = vertices.word().and_then(count) {
        *listing = Listing::numbered(listing.sense, 0, order)?;
        return Ok(());
    }
    for vertex in vertices.items().ok_or_else(|| fault("the vertices are not in a list".into()))? {
        let key = ["id", "key", "name"].into_iter().find(|key| vertex.get(key).is_some());
        let name = key.and_then(|key| vertex.get(key)).unwrap_or(vertex).name();
        listing.vertex(&name.ok_or_else(|| fault("a vertex has no `id`".into()))?);
        pass_over_keys(vertex, key.as_slice(), listing);
    }
    Ok(())
}

pub(super) fn pass_over_keys(value: &Literal, used: &[&str], listing: &mut Listing) {
    let Literal::Dictionary(entries) = value else { return };
    for key in entries.iter().map(|(key, _)| key.name().unwrap_or_default()) {
        if !used.contains(&key.as_str()) && !IDLE_KEYS.contains(&key.as_str()) {
            listing.pass_over(shown(&key));
        }
    }
}

fn add_edge(edge: &Literal, listing: &mut Listing) -> Option<()> {
    let (tail, head, further) = match edge {
        Literal::Sequence(_, items) if items.len() <= 4 => (items.first()?, items.get(1)?, &items[2..]),
        Literal::Call(name, ends) if ends.len() == 2 => {
            let sense = match name.as_str() {
                "UndirectedEdge" => Sense::Edges,
                "DirectedEdge" => Sense::Arcs,
                _ => return None,
            };
            let before = std::mem::replace(&mut listing.sense, sense);
            (listing.edges.is_empty() || before == sense).then_some((&ends[0], &ends[1], &[][..]))?
        }
        _ => {
            let keys = END_KEYS.iter().find(|keys| keys.iter().all(|key| edge.get(key).is_some()))?;
            pass_over_keys(edge, keys, listing);
            (edge.get(keys[0])?, edge.get(keys[1])?, &[][..])
        }
    };
    let mut label = None;
    match further {
        [] => {}
        [attributes @ Literal::Dictionary(_)] | [Literal::Bare(_), attributes @ Literal::Dictionary(_)] => {
            pass_over_keys(attributes, &[], listing)
        }
        [third] => match third.word()? {
            "None" | "null" => {}
            word if letter(word).is_some() => label = letter(word),
            word if quantity(word).is_some() || matches!(third, Literal::Text(_)) => {
                listing.pass_over("the third item of each edge")
            }
            _ => return None,
        },
        _ => return None,
    }
    // `(0, [1, 2])` is a vertex with its neighbours.
    (matches!(head, Literal::Sequence('[', _)) == matches!(tail, Literal::Sequence('[', _))).then_some(())?;
    listing.join(&tail.name()?, &head.name()?, label);
    Some(())
}

/// Rows of zeros and ones are a matrix. Tuples that stand several to a line, if one comes again, are names of vertices.
fn refuse_other_formats(edges: &[Literal], are_side_by_side: bool) -> Attempt<()> {
    let is_bit = |item: &Literal| item.word().is_some_and(is_bit);
    let is_row = |edge: &Literal| edge.items().is_some_and(|items| items.len() > 2 && items.iter().all(is_bit));
    require(edges.len() < 2 || !edges.iter().all(is_row))?;
    require(!are_side_by_side || edges.iter().collect::<FxHashSet<_>>().len() == edges.len())
}

/// NumPy and PyTorch Geometric may keep all the tails in one row, and all the heads in another.
fn refuse_rows_of_ends(edges: &[Literal], page: Page) -> Attempt<()> {
    let is_row = |edge: &Literal| {
        matches!(edge, Literal::Sequence('[', items)
            if items.len() == 3 && items[2].name().is_some_and(|third| letter(&third).is_none()))
    };
    if edges.len() != 2 || !edges.iter().all(is_row) {
        return Ok(());
    }
    let help = format!("give the edges as pairs; or, if there are two, give {}", page.choice.with("list"));
    Err(page.lines[0].unsure("could start two edges with weights, or the tails and the heads of three", help))
}
