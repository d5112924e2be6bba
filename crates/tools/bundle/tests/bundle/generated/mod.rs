//! Small libraries and programs made from a seed. Each bundle must print what Cargo's build prints.
//!
//! A project has a few probes. Each prints something else if one item or `impl` is lost, and still
//! compiles. `items` makes the probes that use a name, and `impls` those that need an `impl`.

mod impls;
mod items;
mod project;

use super::cargo_projects::package;
use super::*;
use project::Project;

/// What is wrong with the bundle of this seed's project, if anything.
fn fault(seed: u64) -> Option<String> {
    let mut project = Project::new(seed);
    for _ in 0..project.rng.usize(1..=3) {
        if project.rng.bool() {
            items::add_probe(&mut project)
        } else {
            impls::add_probe(&mut project)
        }
    }
    let [base, algo, program] = project.sources();
    let folder = bundler();
    package(&folder, "base", "2021", "");
    package(&folder, "algo", "2021", "[dependencies]\nbase = { path = '../base' }");
    package(
        &folder,
        "contest",
        "2021",
        "[dependencies]\nalgo = { path = '../algo' }\nbase = { path = '../base' }",
    );
    folder.write("base/src/lib.rs", &base);
    folder.write("algo/src/lib.rs", &algo);
    folder.write("contest/src/main.rs", &program);
    let sources = format!("-- base\n{base}\n-- algo\n{algo}\n-- program\n{program}");

    let by_cargo = folder.shell("cd contest && cargo run -q --target-dir ../plain");
    assert_eq!(by_cargo.code, Some(0), "seed {seed} is no program:\n{}{sources}", by_cargo.stderr);
    let bundled = folder.call(&["contest/src/main.rs", "-o", "s.rs"]);
    let by_bundle = folder.shell("rustc --edition=2021 s.rs && ./s");
    let fault = if bundled.code != Some(0) {
        format!("is refused: {}", bundled.stderr)
    } else if by_bundle.stdout != by_cargo.stdout {
        format!("prints {:?} in place of {:?}", by_bundle.stdout, by_cargo.stdout)
    } else if folder.read("s.rs")?.contains(project::UNUSED) {
        "is not pruned".into()
    } else {
        return None;
    };
    Some(format!("seed {seed} {fault}\n{sources}"))
}

fn check_seeds(seeds: std::ops::Range<u64>) {
    let faults: Vec<String> = seeds.filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_generated_project_keeps_its_output() {
    check_seeds(0..3);
}

/// `TOPK_SEEDS=100..600` chooses other seeds.
#[test]
#[ignore = "builds thirty projects"]
fn slow_a_generated_project_keeps_its_output_whatever_the_seed() {
    let seeds = std::env::var("TOPK_SEEDS").unwrap_or("3..33".into());
    let (first, end) = seeds.split_once("..").unwrap();
    check_seeds(first.parse().unwrap()..end.parse().unwrap());
}
