//! The headline rankings as bars.

use anyhow::Result;
use newgame_lab::harness::Ranking;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// The groups that are drawn, with their headings.
const PANELS: [(&str, &str); 2] = [
    ("step", "Stack representations: stepping speed, as a multiple of vec"),
    ("tricks", "Each trick on top of the last: games a second, as a multiple of scalar"),
];

const WIDTH: i32 = 720;
const MARGIN: i32 = 20;
const HEADING: i32 = 50;
const ROW: i32 = 32;
const BARS_START: i32 = 150;
const LONGEST_BAR: f64 = 480.0;

const INK: RGBColor = RGBColor(0x1f, 0x23, 0x28);
const WINNER: RGBColor = RGBColor(0x0b, 0x62, 0xc4);
const OTHER: RGBColor = RGBColor(0x9d, 0xbf, 0xe6);
const BASELINE: RGBColor = RGBColor(0xb4, 0xb9, 0xc0);

pub(crate) fn svg(rankings: &[Ranking]) -> Result<String> {
    let find = |&(group, heading)| {
        Some((rankings.iter().find(|ranking| ranking.measure.name == group)?, heading))
    };
    let panels: Vec<_> = PANELS.iter().filter_map(find).collect();
    let height = |ranking: &Ranking| HEADING + ROW * ranking.rows.len() as i32 + MARGIN;
    let size =
        (WIDTH as u32, panels.iter().map(|(ranking, _)| height(ranking)).sum::<i32>() as u32);

    let mut svg = String::new();
    {
        let mut rest = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        rest.fill(&WHITE)?;
        for (ranking, heading) in panels {
            let panel;
            (panel, rest) = rest.split_vertically(height(ranking));
            draw(&panel, ranking, heading)?;
        }
        rest.present()?;
    }
    Ok(svg)
}

fn draw(
    panel: &DrawingArea<SVGBackend<'_>, Shift>,
    ranking: &Ranking,
    heading: &str,
) -> Result<()> {
    let text = |weight, side| {
        ("sans-serif", 19, weight).into_font().color(&INK).pos(Pos::new(side, VPos::Center))
    };
    panel.draw_text(heading, &text(FontStyle::Bold, HPos::Left), (MARGIN, HEADING / 2 + 4))?;
    let best = ranking.rows.iter().map(|row| row.speed.speed).fold(1.0, f64::max);
    for (row, place) in ranking.rows.iter().zip(0..) {
        let (name, speed) = (&row.contender, row.speed.speed);
        let middle = HEADING + ROW * place + ROW / 2;
        let end = BARS_START + (LONGEST_BAR * speed / best) as i32;
        let colour = match place {
            _ if *name == ranking.baseline => BASELINE,
            0 => WINNER,
            _ => OTHER,
        };
        panel.draw(&Rectangle::new(
            [(BARS_START, middle - 11), (end, middle + 11)],
            colour.filled(),
        ))?;
        panel.draw_text(name, &text(FontStyle::Normal, HPos::Right), (BARS_START - 10, middle))?;
        panel.draw_text(
            &format!("{speed:.1}×"),
            &text(FontStyle::Normal, HPos::Left),
            (end + 8, middle),
        )?;
    }
    Ok(())
}
