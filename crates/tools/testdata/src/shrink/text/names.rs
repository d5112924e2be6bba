//! Guessing which numbers name things, such as vertices and the elements of an array.

use super::axis::{Axis, Kind, List};
use super::cases::sections;
use super::layout::{HEADER_TOKENS, Layout, readings};
use super::renaming::{Edges, Keep, Method, Naming};
use super::{Edit, Line, Place};
use itertools::Itertools;
use std::ops::Range;
use std::rc::Rc;

/// Where a line such as `u v w`, `l r` or `2 l r` may have names.
const NAME_COLUMNS: [Range<usize>; 4] = [0..2, 1..3, 0..1, 1..2];

/// Removes indices of an axis, and renumbers those above them.
pub fn remove_named(lines: &[Line]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for rows in sections(lines) {
        let layout = Layout::of(lines, rows);
        for axis in named_axes(&layout) {
            for (idea, naming) in namings(&layout, &axis) {
                let guess = layout.guess(&naming.axis, idea);
                let naming = Rc::new(naming);
                edits.extend(naming.choices().map(|choice| {
                    let naming = Rc::clone(&naming);
                    Edit::guessed(guess, move |lines| naming.remove(lines, choice.clone()))
                }));
            }
        }
    }
    edits
}

/// A graph's number of vertices may count no list at all.
fn named_axes(layout: &Layout) -> Vec<Axis> {
    let mut axes = layout.axes.clone();
    for place in layout.axes.iter().filter_map(|axis| axis.count) {
        let beside = Place::all(layout.lines, place.row..place.row + 1).take(place.column.max(1));
        let opening = Place { row: layout.rows.start, column: 0 };
        for count in beside.chain([opening]) {
            let size = count.number(layout.lines).and_then(|size| usize::try_from(size).ok());
            let is_new = axes.iter().all(|axis| axis.count != Some(count));
            let size = size.filter(|&size| is_new && size <= 4 * layout.lines.len() + 100);
            axes.extend(size.map(|size| Axis { count: Some(count), size, lists: Vec::new() }));
        }
    }
    axes.retain(|axis| axis.size > 1);
    axes
}

/// What tells one naming from another, however the input shrinks.
type Idea = (&'static str, i64, Range<usize>);

fn namings(layout: &Layout, axis: &Axis) -> Vec<(Idea, Naming)> {
    let lines = layout.lines;
    let mut namings = Vec::new();
    let mut add = |idea: &'static str, axis: &Axis, base: Option<i64>, method: Method| {
        let mut choices = NAME_COLUMNS
            .map(|columns| (mentions(layout, axis, &method, &columns), columns))
            .to_vec();
        choices.retain(|(places, _)| !places.is_empty() || !matches!(method, Method::Mentions));
        for (mentions, columns) in choices.into_iter().unique_by(|(places, _)| places.clone()) {
            let all = [&mentions[..], &method.places()].concat();
            let base = base.unwrap_or_else(|| likely_base(lines, &all, axis.size));
            let naming = Naming { axis: axis.clone(), base, mentions, method: method.clone() };
            namings.push(((idea, base, columns), naming));
        }
    };
    for edges in edge_lists(layout, axis) {
        let own = List::new(Kind::Lines, edges.rows.clone());
        let lists = axis.lists.iter().filter(|list| !list.overlaps(&own)).cloned().collect();
        let mut axes = readings(&Axis { lists, ..*axis });
        axes.push(Axis { lists: Vec::new(), ..*axis });
        for axis in &axes {
            add("merge", axis, None, Method::MergeEnds(edges.clone(), Keep::Lower));
            add("vertices", axis, None, Method::DropVertices(edges.clone()));
            add("merge up", axis, None, Method::MergeEnds(edges.clone(), Keep::Higher));
        }
    }
    for axis in &readings(axis) {
        let lists = axis.lists.iter().filter_map(|list| Some((list, list.places(lines)?)));
        let lists =
            lists.filter(|(list, places)| places.len() + list.skipped == axis.size).collect_vec();
        let values = |places: &[Place]| {
            places.iter().map(|place| place.number(lines)).collect::<Option<Vec<_>>>()
        };
        let is_permutation = |places: &&Vec<Place>| {
            let are_names = are_names(lines, places, axis.size) && places.len() == axis.size;
            are_names && values(places).is_some_and(|values| values.iter().all_unique())
        };
        let permutations =
            lists.iter().map(|(_, places)| places).filter(is_permutation).cloned().collect_vec();
        if !permutations.is_empty() {
            add("permutations", axis, None, Method::Permutations(permutations));
        }
        if let Some((_, pointers)) =
            lists.iter().find(|(_, places)| are_names(lines, places, axis.size))
        {
            add("pointers", axis, Some(1), Method::Pointers(pointers.clone()));
            if likely_base(lines, pointers, axis.size) == 0 {
                add("pointers", axis, Some(0), Method::Pointers(pointers.clone()));
            }
        }
        add("mentions", axis, None, Method::Mentions);
        let neighbours = neighbours(lines, axis);
        if !neighbours.is_empty() {
            add("neighbours", axis, None, Method::Neighbours(neighbours));
        }
    }
    namings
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
