//! The benchmark's chart: each contender's time on the large inputs.

use crate::contenders::{BASELINE, C_FILE, FLOOR, ORDINARY, RELEASE, RUST_FILE};
use crate::race::Race;
use anyhow::Result;
use plotters::prelude::*;
use problems::Role;

const SHOWN: [(&str, RGBColor); 6] = [
    (FLOOR, RGBColor(190, 190, 190)),
    (RELEASE, RGBColor(235, 150, 110)),
    (RUST_FILE, RGBColor(206, 82, 40)),
    (C_FILE, RGBColor(220, 115, 70)),
    (BASELINE, RGBColor(70, 110, 160)),
    (ORDINARY, RGBColor(150, 175, 205)),
];
const WIDTH: u32 = 760;
const PANEL_HEIGHT: u32 = 170;
const FONT: (&str, u32) = ("sans-serif", 16);

/// The chart as SVG.
pub fn draw(races: &[Race]) -> Result<String> {
    let races: Vec<&Race> =
        races.iter().filter(|race| matches!(race.role, Role::Large | Role::Hard)).collect();
    let time_of = |race: &Race, name| {
        race.results
            .iter()
            .find(|figures| figures.name == name)
            .map_or(0.0, |figures| figures.milliseconds)
    };
    let longest = races
        .iter()
        .flat_map(|race| SHOWN.map(|(name, _)| time_of(race, name)))
        .fold(0.0, f64::max);
    let mut svg = String::new();
    let canvas = SVGBackend::with_string(&mut svg, (WIDTH, PANEL_HEIGHT * races.len() as u32))
        .into_drawing_area();
    canvas.fill(&WHITE)?;
    for (panel, race) in canvas.split_evenly((races.len(), 1)).iter().zip(races) {
        let mut chart = ChartBuilder::on(panel)
            .caption(format!("{}: median time, shorter is faster", race.title), FONT)
            .margin(8)
            .margin_left(120)
            .build_cartesian_2d(0.0..1.15 * longest, SHOWN.len() as f64..0.0)?;
        for (row, (contender, colour)) in (0..).map(f64::from).zip(SHOWN) {
            let time = time_of(race, contender);
            let label = |at, text: String, offset| {
                EmptyElement::at((at, row)) + Text::new(text, (offset, 4), FONT)
            };
            chart.draw_series([Rectangle::new(
                [(0.0, row + 0.1), (time, row + 0.9)],
                colour.filled(),
            )])?;
            chart.draw_series([
                label(0.0, contender.into(), -110),
                label(time, format!("{time:.0} ms"), 6),
            ])?;
        }
    }
    canvas.present()?;
    drop(canvas);
    Ok(svg)
}
