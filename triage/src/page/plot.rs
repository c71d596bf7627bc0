//! Line plots, in SVG.

const LEFT: f64 = 56.0;
const WIDTH: f64 = 440.0;
const TOP: f64 = 10.0;
const HEIGHT: f64 = 170.0;
/// About one for each pixel.
const MAX_POINTS: usize = 500;

pub struct Line {
    pub name: String,
    pub points: Vec<(u64, u64)>,
}

pub struct Plot {
    pub title: &'static str,
    pub lines: Vec<Line>,
    /// Words a position on the horizontal axis.
    pub label: fn(u64) -> String,
}

impl Plot {
    pub fn to_html(&self) -> String {
        let drawing = self.to_svg().unwrap_or_else(|| "<p>Nothing recorded yet.</p>".into());
        format!("<figure><figcaption>{}</figcaption>{drawing}</figure>", self.title)
    }

    fn to_svg(&self) -> Option<String> {
        let points = || self.lines.iter().flat_map(|line| &line.points);
        let (first, last) = (points().map(|point| point.0).min()?, points().map(|point| point.0).max()?);
        let highest = points().map(|point| point.1).max()?.max(1);
        let x = |value: u64| LEFT + WIDTH * (value - first) as f64 / (last - first).max(1) as f64;
        let y = |value: u64| TOP + HEIGHT * (1.0 - value as f64 / highest as f64);
        let grid = [0, highest / 2, highest].map(|value| {
            let (y, text_x) = (y(value), LEFT - 6.0);
            format!("<path d='M{LEFT} {y:.1}h{WIDTH}'/><text x='{text_x}' y='{y:.1}' dy='4' text-anchor='end'>{value}</text>")
        });
        let ends = [(LEFT, first, "start"), (LEFT + WIDTH, last, "end")].map(|(x, value, anchor)| {
            format!(
                "<text x='{x}' y='{}' text-anchor='{anchor}'>{}</text>",
                TOP + HEIGHT + 18.0,
                (self.label)(value)
            )
        });
        let lines = self.lines.iter().enumerate().map(|(index, Line { name, points })| {
            let thinned = points.iter().step_by(points.len() / MAX_POINTS + 1).chain(points.last());
            let points: String =
                thinned.map(|point| format!("{:.1},{:.1} ", x(point.0), y(point.1))).collect();
            let hue = (210 + 137 * index) % 360;
            format!(
                "<polyline stroke='hsl({hue} 65% 50%)' points='{points}'><title>{name}</title></polyline>"
            )
        });
        let shapes: String = grid.into_iter().chain(ends).chain(lines).collect();
        Some(format!("<svg viewBox='0 0 504 206' role='img' aria-label='{}'>{shapes}</svg>", self.title))
    }
}
