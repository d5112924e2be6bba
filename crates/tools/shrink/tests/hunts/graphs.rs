//! Trees and graphs.

use super::*;

/// Two vertices, from 0, and a weight.
type Edge = (usize, usize, usize);

const FAR: usize = usize::MAX / 4;

/// The edges of a tree whose labels have no order.
fn tree(rng: &mut Rng, size: usize) -> Vec<[usize; 2]> {
    let labels = permutation(rng, size);
    (1..size).map(|child| [labels[rng.usize(..child)], labels[child]]).collect()
}

/// Those of a connected graph with no loop and no double edge.
fn read_edges(
    input: &mut Reader,
    size: usize,
    count: usize,
    has_weights: bool,
) -> Option<Vec<Edge>> {
    let mut edges = Vec::new();
    for _ in 0..count {
        let one = input.number(1, size)? - 1;
        let other = input.number(1, size)? - 1;
        edges.push((one, other, if has_weights { input.number(1, 1000)? } else { 1 }));
    }
    let is_simple = edges.iter().all(|(one, other, _)| one != other)
        && edges.iter().map(|&(one, other, _)| (one.min(other), one.max(other))).all_unique();
    (is_simple && !distances(size, &edges, 0, size).contains(&FAR)).then_some(edges)
}

/// The distances from `start`, after so many rounds of Bellman and Ford.
fn distances(size: usize, edges: &[Edge], start: usize, rounds: usize) -> Vec<usize> {
    let mut distances = vec![FAR; size];
    distances[start] = 0;
    for (_, &(one, other, weight)) in (0..rounds).cartesian_product(edges) {
        distances[one] = distances[one].min(distances[other] + weight);
        distances[other] = distances[other].min(distances[one] + weight);
    }
    distances
}

#[test]
fn a_tree_as_edges() {
    let generate = |rng: &mut Rng| line([35]) + &tree(rng, 35).into_iter().map(line).join("");
    // The wrong longest path starts at vertex 1.
    let read = |input: &mut Reader| {
        let size = input.number(1, 90)?;
        let edges = read_edges(input, size, size - 1, false)?;
        let from_first = distances(size, &edges, 0, size);
        let from_end = distances(size, &edges, from_first.iter().position_max()?, size);
        Some((size, from_first.iter().max() != from_end.iter().max()))
    };
    Hunt { generate, read }.check(3, 60);
}

#[test]
fn a_tree_with_a_value_on_each_vertex() {
    let generate = |rng: &mut Rng| {
        line([30]) + &random_line(rng, 30, 30) + &tree(rng, 30).into_iter().map(line).join("")
    };
    // The wrong solution misses a vertex that has two larger neighbours and a smaller one.
    let read = |input: &mut Reader| {
        let size = input.number(1, 90)?;
        let values = input.list(size, 1, 100)?;
        let edges = read_edges(input, size, size - 1, false)?;
        let is_missed = |vertex: usize| {
            let near = edges.iter().filter(|&&(one, other, _)| one == vertex || other == vertex);
            let orders = near
                .map(|(one, other, _)| values[one + other - vertex].cmp(&values[vertex]))
                .collect_vec();
            orders.iter().filter(|order| order.is_gt()).count() > 1
                && orders.iter().any(|order| order.is_lt())
        };
        Some((size, (0..size).any(is_missed)))
    };
    Hunt { generate, read }.check(4, 700);
}

#[test]
fn a_weighted_connected_graph() {
    let generate = |rng: &mut Rng| {
        let mut pairs = tree(rng, 30);
        pairs.extend((0..40).map(|_| [rng.usize(1..16), rng.usize(16..=30)]));
        let pairs = pairs
            .into_iter()
            .unique_by(|&[one, other]| (one.min(other), one.max(other)))
            .collect_vec();
        let mut edges = pairs.iter().map(|&[one, other]| line([one, other, rng.usize(1..=1000)]));
        line([30, pairs.len()]) + &edges.join("")
    };
    // The wrong shortest path to the last vertex is one of the fewest edges.
    let read = |input: &mut Reader| {
        let size = input.number(2, 90)?;
        let count = input.number(1, 200)?;
        let edges = read_edges(input, size, count, true)?;
        let dear = edges
            .iter()
            .map(|&(one, other, weight)| (one, other, weight + 1_000_000))
            .collect_vec();
        let wrong = distances(size, &dear, 0, size)[size - 1] % 1_000_000;
        Some((size + count, wrong != distances(size, &edges, 0, size)[size - 1]))
    };
    Hunt { generate, read }.check(10, 750);
}

#[test]
fn a_list_of_parents() {
    let generate = |rng: &mut Rng| line([60]) + &line((1..60).map(|child| rng.usize(1..=child)));
    // The wrong height goes down through each vertex's child with the most children.
    let read = |input: &mut Reader| {
        let size = input.number(1, 90)?;
        let parents: Vec<usize> =
            (1..size).map(|child| Some(input.number(1, child)? - 1)).collect::<Option<_>>()?;
        let children = |vertex: usize| {
            parents.iter().positions(move |&parent| parent == vertex).map(|at| at + 1)
        };
        let down = |&vertex: &usize| children(vertex).max_by_key(|&child| children(child).count());
        let depth = |vertex: usize| {
            std::iter::successors(Some(vertex), |&at| Some(parents[at.checked_sub(1)?])).count()
        };
        Some((size, std::iter::successors(Some(0), down).count() != (0..size).map(depth).max()?))
    };
    Hunt { generate, read }.check(7, 200);
}

#[test]
fn many_trees_of_which_one_spoils_the_next() {
    let generate = |rng: &mut Rng| {
        let case = |_| {
            let size = rng.usize(5..15);
            line([size]) + &tree(rng, size).into_iter().map(line).join("")
        };
        line([20]) + &(0..20).map(case).join("")
    };
    // The wrong solution goes astray on a vertex of three edges, but only after another case.
    let read = |input: &mut Reader| {
        let mut total = 0;
        let mut fails = false;
        for case in 0..input.number(1, 99)? {
            let size = input.number(2, 90)?;
            let edges = read_edges(input, size, size - 1, false)?;
            let degrees = edges.iter().flat_map(|&(one, other, _)| [one, other]).counts();
            fails |= case > 0 && degrees.values().any(|&degree| degree > 2);
            total += size;
        }
        Some((total, fails))
    };
    Hunt { generate, read }.check(6, 450);
}

#[test]
fn an_adjacency_list() {
    let generate = |rng: &mut Rng| {
        let vertex = |_| {
            let degree = rng.usize(..4);
            format!("{degree} {}", random_line(rng, degree, 25))
        };
        line([25]) + &(0..25).map(vertex).join("")
    };
    // The wrong solution misses a cycle of two vertices.
    let read = |input: &mut Reader| {
        let size = input.number(1, 99)?;
        let mut arcs = Vec::new();
        for from in 1..=size {
            let degree = input.number(0, 9)?;
            arcs.extend(input.list(degree, 1, size)?.into_iter().map(|to| (from, to)));
        }
        Some((size, arcs.iter().any(|&(from, to)| from != to && arcs.contains(&(to, from)))))
    };
    Hunt { generate, read }.check(3, 400);
}

/// A connected graph whose edges lead from a lower vertex to a higher one.
fn ordered_graph(rng: &mut Rng) -> String {
    let size = rng.usize(20..30);
    let tree = (2..=size).map(|vertex| [rng.usize(1..vertex), vertex]).collect_vec();
    let more = std::iter::repeat_with(|| {
        let vertex = rng.usize(2..=size);
        [rng.usize(1..vertex), vertex]
    });
    let pairs = tree.into_iter().chain(more).unique().take(2 * size).collect_vec();
    let mut edges = pairs.iter().map(|&[one, other]| line([one, other, rng.usize(1..=1000)]));
    line([size, pairs.len()]) + &edges.join("")
}

/// The number of vertices and the edges of such a graph.
fn read_ordered_graph(input: &mut Reader) -> Option<(usize, Vec<Edge>)> {
    let size = input.number(2, 90)?;
    let count = input.number(1, 200)?;
    let edges = read_edges(input, size, count, true)?;
    edges.iter().all(|(one, other, _)| one < other).then_some((size, edges))
}

#[test]
fn a_graph_whose_edges_start_at_their_lower_end() {
    // The wrong search settles a vertex on sight.
    let read = |input: &mut Reader| {
        let (size, edges) = read_ordered_graph(input)?;
        let arcs = edges
            .iter()
            .flat_map(|&(one, other, weight)| [(one, other, weight), (other, one, weight)]);
        let arcs = arcs.sorted().collect_vec();
        let mut settled = vec![FAR; size];
        settled[0] = 0;
        for (_, &(from, to, weight)) in (0..size).cartesian_product(&arcs) {
            if settled[to] == FAR {
                settled[to] = FAR.min(settled[from] + weight);
            }
        }
        Some((size, settled[size - 1] != distances(size, &edges, 0, size)[size - 1]))
    };
    Hunt { generate: ordered_graph, read }.check(4, 700);
}

#[test]
fn a_graph_with_a_direction_and_no_cycle() {
    // The wrong count of paths to the last vertex stops at two.
    let read = |input: &mut Reader| {
        let (size, edges) = read_ordered_graph(input)?;
        let mut paths = vec![0; size];
        paths[0] = 1;
        for &(from, to, _) in edges.iter().sorted() {
            paths[to] += paths[from];
        }
        Some((size, paths[size - 1] > 2))
    };
    Hunt { generate: ordered_graph, read }.check(4, 700);
}
