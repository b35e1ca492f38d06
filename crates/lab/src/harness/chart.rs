//! Draws rankings as an SVG: a bar for each contender, with its range, under the ceiling's line.
//!
//! The SVG is written as text, since a plotting crate would have to be built before every first race.

use super::table::figure;
use super::{Ranking, Speed};

/// The name of the row that is drawn as a line across the others.
pub(crate) const CEILING: &str = "ceiling";

// In pixels.
const WIDTH: usize = 760;
const MARGIN: usize = 20;
const HEADING: usize = 50;
const ROW: usize = 30;
const BARS_START: f64 = 160.0;
const LONGEST_BAR: f64 = 510.0;

const STYLE: &str = "text { font: 15px sans-serif; fill: #1f2328; dominant-baseline: central } \
    .title { font-weight: bold } .name { text-anchor: end } path { stroke: #1f2328; fill: none } \
    .line { stroke-dasharray: 4 4 } .bar { fill: #9dbfe6 } .best { fill: #3d8be0 } \
    .baseline { fill: #b4b9c0 } .ceiling { fill: #eceef1 }";

/// The rankings, one below the other.
pub(crate) fn chart<'a>(rankings: impl IntoIterator<Item = &'a Ranking>) -> String {
    let (mut panels, mut height) = (String::new(), 0);
    for ranking in rankings {
        panels += &format!("<g transform=\"translate(0 {height})\">\n{}</g>\n", panel(ranking));
        height += HEADING + ROW * ranking.rows.len() + MARGIN;
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
         viewBox=\"0 0 {WIDTH} {height}\">\n<style>{STYLE}</style>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{panels}</svg>\n"
    )
}

/// Its texts need no escaping: they are our own titles, and contenders' names, which are plain words.
fn panel(Ranking { measure, baseline, rows, .. }: &Ranking) -> String {
    let widest = rows.iter().map(|row| row.speed.high).fold(1.0, f64::max);
    let x = |speed: f64| (BARS_START + LONGEST_BAR * speed / widest).round();
    let mut svg = format!(
        "<text class=\"title\" x=\"{MARGIN}\" y=\"{}\">{}, speed to {baseline}</text>\n",
        HEADING / 2,
        measure.title
    );
    let best = rows.iter().position(|row| row.contender != CEILING);
    for (place, row) in rows.iter().enumerate() {
        let (name, Speed { speed, low, high }) = (&row.contender, row.speed);
        let y = HEADING + ROW * place + ROW / 2;
        let class = match name {
            _ if name == CEILING => "ceiling",
            _ if name == baseline => "baseline",
            _ if Some(place) == best => "best",
            _ => "bar",
        };
        let (top, length) = (y - ROW / 3, x(speed) - BARS_START);
        svg += &format!(
            "<text class=\"name\" x=\"{}\" y=\"{y}\">{name}</text>\
             <rect class=\"{class}\" x=\"{BARS_START}\" y=\"{top}\" width=\"{length}\" height=\"{}\"/>\
             <text x=\"{}\" y=\"{y}\">{}×</text>\n",
            BARS_START - 10.0,
            2 * ROW / 3,
            x(high) + 8.0,
            figure(speed),
        );
        if low < high {
            let (from, to) = (x(low), x(high));
            svg += &format!("<path d=\"M{from} {}v10m0 -5H{to}m0 -5v10\"/>\n", y - 5);
        }
        if name == CEILING {
            let length = ROW * (rows.len() - place) - ROW / 2;
            svg += &format!("<path class=\"line\" d=\"M{} {y}v{length}\"/>\n", x(speed));
        }
    }
    svg
}
