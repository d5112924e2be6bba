//! Guessing which numbers name things, such as vertices and the elements of an array.

use super::axis::{Axis, Kind, List};
use super::cases::sections;
use super::layout::{HEADER_TOKENS, Layout, readings};
use super::lines::{Edit, Line};
use super::place::Place;
use super::renaming::{Edges, Keep, Method, Naming};
use itertools::Itertools;
use std::ops::Range;
use std::rc::Rc;

/// Where a line such as `u v w`, `l r` or `2 l r` may have names.
const NAME_COLUMNS: [Range<usize>; 4] = [0..2, 1..3, 0..1, 1..2];

/// A larger number is not taken for a count of vertices.
const MOST_VERTICES: usize = 1 << 20;

/// One way in which the indices of an axis may be named. It leaves open where they are mentioned.
struct Idea {
    /// It tells this idea from the others, however the input shrinks.
    label: &'static str,
    axis: Axis,
    method: Method,
    /// The name of the first index, unless the names are to show it.
    base: Option<i64>,
}

/// Removes indices of an axis, and renumbers those above them.
pub fn remove_named(lines: &[Line]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for rows in sections(lines) {
        let layout = Layout::of(lines, rows);
        for axis in named_axes(&layout) {
            let mut ideas = graph_ideas(&layout, &axis);
            ideas.extend(readings(&axis).iter().flat_map(|axis| list_ideas(lines, axis)));
            edits.extend(ideas.iter().flat_map(|idea| idea.edits(&layout)));
        }
    }
    edits
}

impl Idea {
    fn new(label: &'static str, axis: &Axis, method: Method) -> Self {
        Self { label, axis: axis.clone(), method, base: None }
    }

    /// Its edits, for each choice of the columns that mention names.
    fn edits(&self, layout: &Layout) -> Vec<Edit> {
        let mut edits = Vec::new();
        let mut seen = Vec::new();
        for columns in NAME_COLUMNS {
            let mentions = mentions(layout, &self.axis, &self.method, &columns);
            let names = [&mentions[..], &self.method.places()].concat();
            if names.is_empty() || seen.contains(&mentions) {
                continue;
            }
            seen.push(mentions.clone());
            let base =
                self.base.unwrap_or_else(|| likely_base(layout.lines, &names, self.axis.size));
            // With as many edges as vertices, either number may be the one that counts the edges.
            let has_counted_edges = self.method.edges().is_some_and(|edges| edges.count.is_some());
            let guess = layout.guess(&self.axis, (self.label, base, columns, has_counted_edges));
            let method = self.method.clone();
            let naming = Rc::new(Naming { axis: self.axis.clone(), base, mentions, method });
            for choice in naming.choices() {
                let naming = Rc::clone(&naming);
                edits.push(Edit::guessed(guess, move |lines| naming.remove(lines, choice.clone())));
            }
        }
        edits
    }
}

/// A graph's number of vertices may count no list at all. It stands beside a count, or first.
fn named_axes(layout: &Layout) -> Vec<Axis> {
    let mut axes = layout.axes.clone();
    let opening = Place { row: layout.rows.start, column: 0 };
    for place in layout.axes.iter().filter_map(|axis| axis.count) {
        let beside = (0..place.column).map(|column| Place { column, ..place });
        for count in beside.chain([opening]) {
            let size = count.number(layout.lines).and_then(|size| usize::try_from(size).ok());
            if let Some(size @ ..=MOST_VERTICES) = size
                && axes.iter().all(|axis| axis.count != Some(count))
            {
                axes.push(Axis { count: Some(count), size, lists: Vec::new() });
            }
        }
    }
    axes.retain(|axis| axis.size > 1);
    axes
}

/// The indices may be the vertices of a graph.
fn graph_ideas(layout: &Layout, vertices: &Axis) -> Vec<Idea> {
    let mut ideas = Vec::new();
    for edges in edge_lists(layout, vertices) {
        let own = List::new(Kind::Lines, edges.rows.clone());
        let lists = vertices.lists.iter().filter(|list| !list.overlaps(&own)).cloned().collect();
        let mut axes = readings(&Axis { lists, ..*vertices });
        axes.push(Axis { lists: Vec::new(), ..*vertices });
        for axis in &axes {
            ideas.push(Idea::new("merge", axis, Method::MergeEnds(edges.clone(), Keep::Lower)));
            ideas.push(Idea::new("vertices", axis, Method::DropVertices(edges.clone())));
            ideas.push(Idea::new("merge up", axis, Method::MergeEnds(edges.clone(), Keep::Higher)));
        }
    }
    ideas
}

/// The items of the axis may be names themselves, or other lines may mention them.
fn list_ideas(lines: &[Line], axis: &Axis) -> Vec<Idea> {
    let mut ideas = Vec::new();
    let lists = lists_of_names(lines, axis);
    let is_permutation = |places: &&Vec<Place>| {
        places.len() == axis.size && places.iter().map(|place| place.number(lines)).all_unique()
    };
    let permutations = lists.iter().filter(is_permutation).cloned().collect_vec();
    if !permutations.is_empty() {
        ideas.push(Idea::new("permutations", axis, Method::Permutations(permutations)));
    }
    if let Some(pointers) = lists.first() {
        // A 0 may be the first name, or it may mark the root.
        for base in [1, likely_base(lines, pointers, axis.size)].into_iter().dedup() {
            let idea = Idea::new("pointers", axis, Method::Pointers(pointers.clone()));
            ideas.push(Idea { base: Some(base), ..idea });
        }
    }
    ideas.push(Idea::new("mentions", axis, Method::Mentions));
    let neighbours = neighbours(lines, axis);
    if !neighbours.is_empty() {
        ideas.push(Idea::new("neighbours", axis, Method::Neighbours(neighbours)));
    }
    ideas
}

/// The places of each list of the axis whose items could be names of its own indices.
fn lists_of_names(lines: &[Line], axis: &Axis) -> Vec<Vec<Place>> {
    let names_in = |list: &List| {
        let places = list.places(lines)?;
        let is_whole = places.len() + list.skipped == axis.size;
        (is_whole && are_names(lines, &places, axis.size)).then_some(places)
    };
    axis.lists.iter().filter_map(names_in).collect()
}

/// The counted runs of lines that open with two names of this axis.
fn edge_lists(layout: &Layout, vertices: &Axis) -> Vec<Edges> {
    let mut found = Vec::new();
    for axis in &layout.axes {
        for list in
            axis.lists.iter().filter(|list| list.kind == Kind::Lines && list.item_length == 1)
        {
            let count = axis.count.filter(|_| axis.count != vertices.count);
            let edges = Edges { rows: list.rows.clone(), count };
            let is_later = vertices.count.is_some_and(|count| count.row < list.rows.start);
            if is_later && are_names(layout.lines, &edges.places(), vertices.size) {
                found.push(edges);
            }
        }
    }
    found
}

/// The names in an adjacency list, which has a line such as `2 5 7` for each index.
fn neighbours(lines: &[Line], axis: &Axis) -> Vec<Place> {
    let lists = axis.lists.iter().filter(|list| list.kind == Kind::Lines);
    let rows = lists.flat_map(|list| list.rows.clone()).collect_vec();
    let is_counted =
        |&row: &usize| Place { row, column: 0 }.number(lines) == Some(lines[row].len() as i64 - 1);
    let places = rows.iter().flat_map(|&row| Place::all(lines, row..row + 1).skip(1)).collect_vec();
    if rows.iter().all(is_counted) && are_names(lines, &places, axis.size) {
        places
    } else {
        Vec::new()
    }
}

/// The other numbers that could be names: those beside the count, those in these `columns` of short
/// lines, and those of long lines.
fn mentions(layout: &Layout, axis: &Axis, method: &Method, columns: &Range<usize>) -> Vec<Place> {
    let lines = layout.lines;
    let Some(count) = axis.count else { return Vec::new() };
    let is_count = |place: &Place| {
        layout.axes.iter().any(|axis| axis.count == Some(*place)) || *place == count
    };
    let is_taken = |row: usize| {
        let is_edge = method.edges().is_some_and(|edges| edges.rows.contains(&row));
        is_edge || axis.lists.iter().any(|list| list.rows.contains(&row))
    };
    let mut places =
        Place::all(lines, count.row..count.row + 1).filter(|place| !is_count(place)).collect_vec();
    if is_taken(count.row) || matches!(method, Method::Mentions) && layout.rows.len() < 3 {
        places.clear();
    }
    for row in (count.row + 1..layout.rows.end).filter(|&row| !is_taken(row)) {
        let line = Place::all(lines, row..row + 1).collect_vec();
        if line.len() > HEADER_TOKENS {
            places.extend(
                line.iter()
                    .filter(|_| are_names(lines, &line, axis.size))
                    .filter(|place| !is_count(place)),
            );
        } else if line.len() > 1 || !line.iter().any(is_count) {
            places.extend(line.into_iter().filter(|place| columns.contains(&place.column)));
        }
    }
    places.retain(|&place| are_names(lines, &[place], axis.size));
    places
}

/// A list of parents may have 0 or -1 for the root.
fn are_names(lines: &[Line], places: &[Place], size: usize) -> bool {
    places
        .iter()
        .all(|place| place.number(lines).is_some_and(|name| (-1..=size as i64).contains(&name)))
}

fn likely_base(lines: &[Line], names: &[Place], size: usize) -> i64 {
    let has = |name: usize| names.iter().any(|place| place.number(lines) == Some(name as i64));
    if has(0) && !has(size) { 0 } else { 1 }
}
