//! Why a judge might refuse a solution that passes here. Each doubt becomes a warning.

use crate::grade::Submission;
use crate::run::Upload;

/// The source is longer than the problem's home judge allows.
pub fn oversized_source(submission: Submission) -> Option<String> {
    let problem = submission.task.problem()?;
    let limit = problem.home.source_limit?;
    let rule = format!("{}'s home judge takes at most {limit} bytes of source", problem.name);
    match submission.program.upload? {
        Upload::Source(size) if size > limit => {
            Some(format!("{rule}, and this has {size}, with each line end counted as two"))
        }
        Upload::Bundle if checkout::USUAL_SOURCE_LIMIT > limit => {
            Some(format!("{rule}, so bundle this program with --limit {limit}"))
        }
        _ => None,
    }
}
