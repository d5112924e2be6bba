// The input validator: it exits with 42 if standard input keeps to the statement, and with 43 if not.

/// Samples that the statement gives although they break its own bounds.
const ODD_SAMPLES: &[&[u8]] = &[/* samples */];

fn main() -> std::io::Result<()> {
    let mut input = Vec::new();
    std::io::Read::read_to_end(&mut std::io::stdin(), &mut input)?;
    let violations = check::violations(validator::validate, &input);
    if violations.is_empty() || ODD_SAMPLES.contains(&&input[..]) {
        std::process::exit(42);
    }
    for (line, message) in violations {
        eprintln!("line {line}: {message}");
    }
    std::process::exit(43);
}
