//! The local judge, the stress test and the validator.
//!
//! A module imports only those below it in this list, and a test holds it to that.
//!
//! | module | job |
//! | --- | --- |
//! | `cli` | turns the command line into typed options, once |
//! | `commands` | judges one solution or a class, stress-tests, or validates |
//! | `plan` | works out from the options what is judged, on which cases, and on what terms |
//! | `report` | puts results into words, tables and files; it decides nothing and runs nothing |
//! | `diagnose` | looks for why a run failed, and for what a verdict leaves in doubt |
//! | `grade` | runs one solution on its cases, and gives the verdicts |
//! | `hand_ins` | finds the solutions of a class or a package |
//! | `cases` | finds the test cases of a folder or a package |
//! | `task` | holds a problem's limits and its way of checking |
//! | `jury` | runs checkers, interactors and generators |
//! | `compile` | turns source files into a program |
//! | `run` | runs a program under limits, and measures it |
//! | `files` | reads folders and zips |
//! | `model` | defines verdicts, limits, notes, and how text is shown |

mod cases;
mod cli;
mod commands;
mod compile;
mod diagnose;
mod files;
mod grade;
mod hand_ins;
mod jury;
mod model;
mod plan;
mod report;
mod run;
mod task;

pub use cli::{commands, run};
pub use run::{Measurement, measure, monitor::serve_as_monitor};

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    #[test]
    fn a_module_imports_only_those_below_it() {
        let rows = include_str!("lib.rs").lines().filter_map(|line| line.strip_prefix("//! | `"));
        let order = rows.filter_map(|row| row.split('`').next()).collect_vec();
        let folder = common::root().join("crates/tools/judge/src");
        let mut checked = 0;
        for file in common::walk(&folder).unwrap().files {
            let module = file.strip_prefix(&folder).unwrap().iter().next().unwrap();
            let module = module.to_str().unwrap().trim_end_matches(".rs");
            if ["lib", "main"].contains(&module) {
                continue;
            }
            let below = &order[order.iter().position(|&listed| listed == module).unwrap()..];
            for path in common::read_text(&file).unwrap().split("crate::").skip(1) {
                let imported = path.split([':', ';']).next().unwrap();
                assert!(below.contains(&imported), "{file:?} imports {imported}");
                checked += 1;
            }
        }
        assert!(checked > 50);
    }
}
