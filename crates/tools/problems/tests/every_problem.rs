//! What must hold of each problem's folder.

use fastrand::Rng;
use problems::check::Check;
use std::collections::BTreeMap;

#[test]
fn generated_cases_keep_to_the_statement_and_reach_each_upper_bound() {
    check_generated_cases(0);
}

#[test]
#[ignore = "generates the largest cases twice more"]
fn slow_generated_cases_do_so_from_other_seeds_too() {
    (1..3).for_each(check_generated_cases);
}

fn check_generated_cases(seed: u64) {
    for problem in problems::ALL {
        let mut largest = BTreeMap::new();
        for (name, generate) in problem.extremes {
            let input = (problem.text)(&generate(&mut Rng::with_seed(seed)));
            assert_eq!(problem.violations(&input), [], "{} {name}", problem.name);
            for (bound, value) in Check::run(problem.validator, &input).largest {
                largest
                    .entry(bound)
                    .and_modify(|most: &mut i64| *most = value.max(*most))
                    .or_insert(value);
            }
        }
        assert_eq!(largest, problem.bounds.iter().map(|bound| (bound.name, bound.most)).collect());
    }
}

#[test]
fn random_cases_keep_to_the_statement() {
    let mut rng = Rng::with_seed(1);
    for (problem, run) in
        problems::ALL.iter().flat_map(|problem| (0..550).map(move |run| (problem, run)))
    {
        let input = (problem.text)(&(problem.random)(&mut rng, 1 + run * run / 1000, false));
        assert_eq!(problem.violations(&input), [], "{}", input.escape_ascii());
    }
}

#[test]
fn fixtures_have_the_naive_answer_and_keep_to_the_statement_but_for_one_sample() {
    let mut broken = Vec::new();
    for problem in problems::ALL {
        for case in problem.stored_cases().unwrap() {
            assert_eq!(
                (problem.naive)(&case.input),
                Ok(case.answer),
                "{} {}",
                problem.name,
                case.name
            );
            broken.extend(
                problem
                    .violations(&case.input)
                    .iter()
                    .map(|(_, message)| format!("{}/{}: {message}", problem.name, case.name)),
            );
        }
    }
    assert_eq!(
        broken,
        [r#"bronze/sample: expected time to be a plain number from 0 to 30, found "34""#]
    );
}

#[test]
fn a_statement_gives_each_bound_and_has_no_gap() {
    for problem in problems::ALL {
        let statement = problem.statement().unwrap();
        assert!(!statement.contains('{'), "{statement}");
        assert!(
            problem
                .bounds
                .iter()
                .all(|bound| statement.contains(&format!("{} to {}", bound.least, bound.most)))
        );
    }
}
