//! `NAME [INPUT] [-o OUTPUT]`.

use crate::quote;
use alloc::{format, string::String};
use std::ffi::OsString;
use std::path::PathBuf;

pub enum Request {
    Answer { input: Option<Place>, output: Option<Place> },
    Help,
    Version,
}

pub enum Place {
    /// Standard input or standard output, written `-`.
    Standard,
    File(PathBuf),
}

pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let mut input = None;
    let mut output = None;
    let mut options_allowed = true;
    while let Some(argument) = arguments.next() {
        match argument.as_encoded_bytes() {
            option @ [b'-', _, ..] if options_allowed => match option {
                b"--" => options_allowed = false,
                b"-h" | b"--help" => return Ok(Request::Help),
                b"-V" | b"--version" => return Ok(Request::Version),
                b"-o" => {
                    let path = arguments.next().ok_or("expected a file after -o, found nothing")?;
                    set_once(&mut output, "output", path)?;
                }
                _ => {
                    return Err(format!(
                        "expected -o, --help or --version, found {}",
                        quote(option)
                    ));
                }
            },
            _ => set_once(&mut input, "input", argument)?,
        }
    }
    Ok(Request::Answer { input, output })
}

fn set_once(place: &mut Option<Place>, role: &str, argument: OsString) -> Result<(), String> {
    if place.is_some() {
        return Err(format!(
            "expected one {role}, found also {}",
            quote(argument.as_encoded_bytes())
        ));
    }
    *place = Some(if argument == "-" { Place::Standard } else { Place::File(argument.into()) });
    Ok(())
}

pub fn help(name: &str, about: &str) -> String {
    format!(
        "\
{about}

Usage: {name} [INPUT] [-o OUTPUT]

Without INPUT, reads ./{name}.in and writes ./{name}.out if {name}.in exists,
and otherwise uses standard input and standard output.

  INPUT          the file to read, or - for standard input
  -o OUTPUT      the file to write, or - for standard output
  -h, --help     show this text
  -V, --version  show the version

Exit status: 0 answered, 1 bad input or a failed read or write, 2 bad arguments.
"
    )
}
