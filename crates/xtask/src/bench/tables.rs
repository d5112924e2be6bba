//! The benchmark's figures, as Markdown.

use super::{Contender, Race};
use crate::problem::MEGABYTE;
use comfy_table::{Table, presets};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

pub fn report(races: &[Race]) -> String {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let cpu = system.cpus().first().map_or("unknown", |cpu| cpu.brand());
    let kernel = format!("{:?}", topk_core::Kernel::detect());
    let kernel = kernel.split(['(', ')']).nth(1).unwrap_or(&kernel);
    [
        format!("CPU: {cpu}; fastest kernel: {kernel}"),
        "Median time, ms".into(),
        table(races, |race, contender| format!("{:.2}", race.milliseconds(contender))),
        "Speed: the time of tuned C over the contender's".into(),
        table(races, |race, contender| format!("{:.2}", race.speed(contender))),
        "Peak memory, MB".into(),
        table(races, |race, contender| {
            format!("{:.1}", race.results[&contender].memory as f64 / MEGABYTE as f64)
        }),
    ]
    .join("\n\n")
        + "\n"
}

fn table(races: &[Race], cell: fn(&Race, Contender) -> String) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::ASCII_MARKDOWN)
        .set_header(["input"].into_iter().chain(Contender::ALL.map(Contender::name)));
    for race in races {
        let title = format!("{}, {}", race.problem, race.shape.name());
        table.add_row(
            [title].into_iter().chain(Contender::ALL.map(|contender| cell(race, contender))),
        );
    }
    table.to_string()
}
