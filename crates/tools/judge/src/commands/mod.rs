//! The three commands.

mod arguments;
mod call;
mod class;
mod judge;
mod stress;
mod validate;

use crate::run::interrupt;
use anyhow::Result;
use call::Call;

pub fn run() -> Result<bool> {
    let (name, matches) = arguments::parse();
    if name == "validate" {
        return validate::run(&matches);
    }
    interrupt::catch()?;
    let call = Call::new(&matches)?;
    match &*name {
        "stress" => stress::run(&call, &matches),
        _ if call.is_class() => class::run(&call, &matches),
        _ => judge::run(&call),
    }
}
