//! The benchmark's figures, as Markdown.

use crate::race::{Figures, Race};
use comfy_table::{Table, presets};

/// Races with the same contenders share their tables.
pub fn report(races: &[Race]) -> String {
    let machine = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let cpu = machine
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "))
        .map_or("unknown", |(_, name)| name);
    let vectors: Vec<&str> = crate::contenders::kernels().collect();
    let mut parts = vec![format!("CPU: {cpu}, with the kernels {}", vectors.join(", "))];
    let names = |race: &Race| race.results.iter().map(|figures| figures.name).collect::<Vec<_>>();
    for races in races.chunk_by(|one, next| names(one) == names(next)) {
        parts.extend([
            "Median time, ms".into(),
            table(races, |own| format!("{:.2}", own.milliseconds)),
            format!(
                "Speed: the time of {} over the contender's, as a median of the rounds",
                races[0].results[0].name
            ),
            table(races, |own| format!("{:.2}", own.speed)),
            "Peak memory, MB".into(),
            table(races, |own| format!("{:.1}", own.megabytes)),
        ]);
    }
    parts.join("\n\n") + "\n"
}

fn table(races: &[Race], cell: fn(&Figures) -> String) -> String {
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(
        ["input"].into_iter().chain(races[0].results.iter().map(|figures| figures.name)),
    );
    for race in races {
        table.add_row([race.title.clone()].into_iter().chain(race.results.iter().map(cell)));
    }
    table.to_string()
}
