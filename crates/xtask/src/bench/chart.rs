//! The benchmark's chart: each contender's time on the large inputs.

use super::{Contender, Race, Shape};
use anyhow::Result;
use plotters::prelude::*;
use std::path::Path;

const SHOWN: [(Contender, RGBColor); 5] = [
    (Contender::Floor, RGBColor(190, 190, 190)),
    (Contender::Release, RGBColor(206, 82, 40)),
    (Contender::RustSubmission, RGBColor(235, 150, 110)),
    (Contender::Baseline, RGBColor(70, 110, 160)),
    (Contender::Ordinary, RGBColor(150, 175, 205)),
];
const WIDTH: u32 = 760;
const PANEL_HEIGHT: u32 = 150;
const FONT: (&str, u32) = ("sans-serif", 16);

pub fn draw(races: &[Race], path: &Path) -> Result<()> {
    let races: Vec<&Race> =
        races.iter().filter(|race| matches!(race.shape, Shape::Large | Shape::Rising)).collect();
    let times =
        races.iter().flat_map(|race| SHOWN.map(|(contender, _)| race.milliseconds(contender)));
    let longest = times.fold(0.0, f64::max);
    let canvas =
        SVGBackend::new(path, (WIDTH, PANEL_HEIGHT * races.len() as u32)).into_drawing_area();
    canvas.fill(&WHITE)?;
    for (panel, race) in canvas.split_evenly((races.len(), 1)).iter().zip(races) {
        let mut chart = ChartBuilder::on(panel)
            .caption(
                format!("{}, {}: median time, shorter is faster", race.problem, race.shape.name()),
                FONT,
            )
            .margin(8)
            .margin_left(120)
            .build_cartesian_2d(0.0..1.15 * longest, SHOWN.len() as f64..0.0)?;
        for (row, (contender, colour)) in (0..).map(f64::from).zip(SHOWN) {
            let time = race.milliseconds(contender);
            let label = |at, text: String, offset| {
                EmptyElement::at((at, row)) + Text::new(text, (offset, 4), FONT)
            };
            chart.draw_series([Rectangle::new(
                [(0.0, row + 0.1), (time, row + 0.9)],
                colour.filled(),
            )])?;
            chart.draw_series([
                label(0.0, contender.name().into(), -110),
                label(time, format!("{time:.0} ms"), 6),
            ])?;
        }
    }
    Ok(canvas.present()?)
}
