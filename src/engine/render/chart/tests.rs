use super::*;
use crate::engine::figure::{Figure, Style, known};
use crate::engine::render::drawing::{Ink, Point, Shape};
use crate::engine::render::measure::EstimatedWidths;
use crate::engine::table::{Heading, Text};

fn drawn(keys: &[&str], figures: &[i64]) -> Drawing {
    let table = Table {
        rows: keys.iter().map(|key| Heading::new(*key, Text::plain(*key))).collect(),
        columns: vec![Heading::number(1)],
        cells: known(keys.len(), 1, Style::default(), |row, _| Some(Figure::fixed(figures[row], 0))),
        ..Table::default()
    };
    let language = Language::new("en", "en", |_| Ok(Vec::new())).unwrap();
    Chart::new(&table, &language, &Place::Nowhere).unwrap().draw(ChartSize::PHONE, &EstimatedWidths)
}

#[test]
fn ticks_are_round_and_within_their_range() {
    let texts = |low, high, count| plot::ticks(low, high, count).iter().map(|tick| tick.text('.')).collect::<Vec<_>>();
    assert_eq!(texts(0.0, 100.0, 6.0), ["0", "20", "40", "60", "80", "100"]);
    assert_eq!(texts(0.3, 1.6, 3.0), ["0.5", "1.0", "1.5"]);
    assert_eq!(texts(-3.0, 3.0, 4.0), ["-2", "0", "2"]);
}

#[test]
fn bars_start_together_and_are_as_long_as_their_figures() {
    let drawing = drawn(&["a", "a label that is far too long for a phone", "c"], &[10, 40, 20]);
    let bars = drawing.shapes.iter().filter_map(|shape| match shape {
        Shape::Box { corner, size, .. } => Some((corner.0, size.0)),
        _ => None,
    });
    let (starts, lengths): (Vec<f32>, Vec<f32>) = bars.unzip();
    assert_eq!(starts, [starts[0]; 3]);
    assert!(starts[1] + lengths[1] < drawing.width);
    assert_eq!(
        Vec::from_iter(lengths.iter().map(|length| (length / lengths[0] * 100.0).round())),
        [100.0, 400.0, 200.0]
    );
}

#[test]
fn a_curve_runs_in_the_order_of_its_rows_numbers_and_to_scale() {
    let drawing = drawn(&["4", "1", "2"], &[40, 10, 20]);
    let Some(Shape::Line { points, ink: Ink::Series(0), .. }) = drawing.shapes.last() else { panic!("no curve") };
    let [one, two, four]: [Point; 3] = points[..].try_into().unwrap();
    assert!(((four.0 - one.0) / (two.0 - one.0) - 3.0).abs() < 1e-4);
    assert!(((four.1 - one.1) / (two.1 - one.1) - 3.0).abs() < 1e-4);
    assert!(0.0 < one.0 && four.0 < drawing.width && 0.0 < four.1 && four.1 < one.1 && one.1 < drawing.height);
}
