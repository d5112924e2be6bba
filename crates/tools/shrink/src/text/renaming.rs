//! Carrying out the removal of things that numbers name.

use super::axis::{Axis, Removal};
use super::lines::{Line, spans};
use super::place::Place;
use itertools::Itertools;
use std::collections::HashSet;
use std::ops::Range;

/// One idea of which numbers name the indices of an axis.
pub struct Naming {
    pub axis: Axis,
    /// The name of the first index.
    pub base: i64,
    /// The names that are only mentioned, as in a query.
    pub mentions: Vec<Place>,
    pub method: Method,
}

#[derive(Clone)]
pub enum Method {
    /// A mention of a removed index falls to the one before it.
    Mentions,
    /// So does each such name in the lists that the items themselves hold.
    Neighbours(Vec<Place>),
    /// These lists hold each name once, and keep the order of those that are left.
    Permutations(Vec<Vec<Place>>),
    /// This list gives each index another, such as its parent, which takes its place.
    Pointers(Vec<Place>),
    /// The two ends of some edges become one.
    MergeEnds(Edges, Keep),
    /// Some vertices go, with their edges.
    DropVertices(Edges),
}

/// Which of two merged vertices keeps its name. The first and the last are often special.
#[derive(Clone, Copy)]
pub enum Keep {
    Lower,
    Higher,
}

/// Lines that open with two names.
#[derive(Clone)]
pub struct Edges {
    pub rows: Range<usize>,
    /// The number that counts the edges. A tree has none.
    pub count: Option<Place>,
}

impl Naming {
    /// Runs of indices to remove, or of edges to merge.
    pub fn choices(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let all = match &self.method {
            Method::MergeEnds(edges, _) => edges.rows.clone(),
            _ => self.axis.removable(),
        };
        spans(all.len()).map(move |span| all.start + span.start..all.start + span.end)
    }

    /// Leaves the lines as they are if the result is sure to be invalid.
    pub fn remove(&self, lines: &mut Vec<Line>, choice: Range<usize>) {
        let mut edited = lines.clone();
        let removal = match &self.method {
            Method::MergeEnds(edges, keep) => self.merge(&mut edited, edges, *keep, choice),
            Method::DropVertices(edges) => self.cut_off(&edited, edges, choice),
            _ => self.axis.removal(lines, choice),
        };
        if let Some(edges) = self.method.edges() {
            let lost_edges = removal.rows.iter().filter(|&&is_gone| is_gone).count();
            let lost_vertices = removal.indices.iter().filter(|&&is_gone| is_gone).count();
            match edges.count {
                Some(count) => count.lower_by(&mut edited, lost_edges),
                None if lost_edges != lost_vertices => return,
                None => {}
            }
        }
        match &self.method {
            Method::Mentions => {}
            Method::Neighbours(names) => self.renumber(&mut edited, names, &removal.indices),
            Method::Permutations(lists) => {
                for list in lists {
                    self.rank(&mut edited, list, &removal.indices);
                }
            }
            Method::Pointers(pointers) => {
                self.bypass(&mut edited, pointers, &removal.indices);
                self.renumber(&mut edited, pointers, &removal.indices);
            }
            Method::MergeEnds(edges, _) | Method::DropVertices(edges) => {
                self.renumber(&mut edited, &edges.places(), &removal.indices);
            }
        }
        self.renumber(&mut edited, &self.mentions, &removal.indices);
        self.axis.remove(&mut edited, removal);
        *lines = edited;
    }

    fn index(&self, name: i64) -> Option<usize> {
        usize::try_from(name - self.base).ok().filter(|&index| index < self.axis.size)
    }

    fn index_at(&self, lines: &[Line], place: Place) -> Option<usize> {
        self.index(place.number(lines)?)
    }

    /// Closes the gaps. The name of a removed index becomes that of the one before it.
    fn renumber(&self, lines: &mut [Line], places: &[Place], is_gone: &[bool]) {
        let mut survivors = 0;
        let mut new_names = Vec::new();
        for &is_gone in is_gone {
            survivors += i64::from(!is_gone);
            new_names.push(self.base + (survivors - 1).max(0));
        }
        for &place in places {
            if let Some(index) = self.index_at(lines, place) {
                place.set(lines, new_names[index]);
            }
        }
    }

    /// Renumbers a permutation that is about to lose the items at some indices.
    fn rank(&self, lines: &mut [Line], list: &[Place], is_gone: &[bool]) {
        let mut lost_names = vec![false; self.axis.size];
        for (&place, &is_gone) in list.iter().zip(is_gone) {
            if let Some(name) = self.index_at(lines, place) {
                lost_names[name] = is_gone;
            }
        }
        self.renumber(lines, list, &lost_names);
    }

    /// Makes each pointer to a removed index lead to where that one led.
    fn bypass(&self, lines: &mut [Line], pointers: &[Place], is_gone: &[bool]) {
        let skipped = self.axis.size - pointers.len();
        let mut targets = pointers.iter().filter_map(|place| place.number(lines)).collect_vec();
        // Each round doubles the length of the chains that are passed.
        for _ in 0..=self.axis.size.ilog2() {
            let further = |target: i64| {
                let index = self.index(target).filter(|&index| is_gone[index])?;
                targets.get(index.checked_sub(skipped)?).copied()
            };
            targets = targets.iter().map(|&target| further(target).unwrap_or(target)).collect();
        }
        for (place, target) in pointers.iter().zip(targets) {
            place.set(lines, target);
        }
    }

    /// The vertices of this run go, and each edge that touches one.
    fn cut_off(&self, lines: &[Line], edges: &Edges, vertices: Range<usize>) -> Removal {
        let mut removal = self.axis.removal(lines, vertices.clone());
        for row in edges.rows.clone() {
            let touches =
                |end| self.index_at(lines, end).is_some_and(|index| vertices.contains(&index));
            removal.rows[row] = ends(row).into_iter().any(touches);
        }
        removal
    }

    /// Gives both ends of the edges in these rows one of their names. Any edge that becomes a
    /// loop, or the double of another, goes. If every edge had its lower end first, it still has.
    fn merge(&self, lines: &mut [Line], edges: &Edges, keep: Keep, rows: Range<usize>) -> Removal {
        let ends_of = |lines: &[Line], row: usize| {
            let [one, other] = ends(row).map(|end| self.index_at(lines, end));
            Some([one?, other?])
        };
        let is_ordered =
            edges.rows.clone().filter_map(|row| ends_of(lines, row)).all(|ends| ends.is_sorted());
        let mut leaders = (0..self.axis.size).collect_vec();
        for [one, other] in rows.filter_map(|row| ends_of(lines, row)) {
            let one = leader(&mut leaders, one);
            let other = leader(&mut leaders, other);
            match keep {
                Keep::Lower => leaders[one.max(other)] = one.min(other),
                Keep::Higher => leaders[one.min(other)] = one.max(other),
            }
        }
        let merged = (0..self.axis.size).filter(|&index| leaders[index] != index).collect_vec();
        let mut removal = self.axis.removal(lines, merged);

        let mut joined = HashSet::new();
        for row in edges.rows.clone() {
            let Some(old) = ends_of(lines, row) else { continue };
            let [one, other] = old.map(|end| leader(&mut leaders, end));
            let is_new = joined.insert((one.min(other), one.max(other)));
            removal.rows[row] = one == other || !is_new;
        }
        for &place in edges.places().iter().chain(&self.mentions) {
            if let Some(index) = self.index_at(lines, place) {
                place.set(lines, self.base + leader(&mut leaders, index) as i64);
            }
        }
        for row in edges.rows.clone().filter(|_| is_ordered) {
            if ends_of(lines, row).is_some_and(|ends| !ends.is_sorted()) {
                lines[row].swap(0, 1);
            }
        }
        removal
    }
}

/// The index that stands for all that have been merged with this one.
fn leader(leaders: &mut [usize], mut index: usize) -> usize {
    while leaders[index] != index {
        leaders[index] = leaders[leaders[index]];
        index = leaders[index];
    }
    index
}

impl Method {
    pub fn edges(&self) -> Option<&Edges> {
        match self {
            Self::MergeEnds(edges, _) | Self::DropVertices(edges) => Some(edges),
            _ => None,
        }
    }

    pub fn places(&self) -> Vec<Place> {
        match self {
            Self::Mentions => Vec::new(),
            Self::Permutations(lists) => lists.concat(),
            Self::Neighbours(places) | Self::Pointers(places) => places.clone(),
            Self::MergeEnds(edges, _) | Self::DropVertices(edges) => edges.places(),
        }
    }
}

impl Edges {
    pub fn places(&self) -> Vec<Place> {
        self.rows.clone().flat_map(ends).collect()
    }
}

fn ends(row: usize) -> [Place; 2] {
    [0, 1].map(|column| Place { row, column })
}
