//! Axes with round numbers or with names.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use crate::sim::grouped;

/// About how many marks a scale of numbers gets.
const MARKS: f64 = 6.0;
/// About how many characters of labels fit along a panel.
const LABEL_ROOM: usize = 44;

/// The span of an axis and its labelled marks. Unlike plotters' own, it copes with counts up to 1e300.
#[derive(Clone, Debug)]
pub struct Scale {
    low: f64,
    high: f64,
    marks: Vec<(f64, String)>,
}

impl Scale {
    /// From 0 to a round number that is at least `most`.
    pub fn counting(most: f64) -> Self {
        let step = round_step(most.max(1.0)).max(1.0);
        Self::stepping(0.0, (most.max(1.0) / step).ceil() * step, step)
    }

    /// Just this span, with marks on whole numbers.
    pub fn whole(low: f64, high: f64) -> Self {
        let high = high.max(low + 1.0).max(low * (1.0 + 1e-12));
        Self::stepping(low, high, round_step(high - low).max(1.0))
    }

    fn stepping(low: f64, high: f64, step: f64) -> Self {
        let first = (low / step).ceil();
        let places = (0..3 * MARKS as u32).map(|index| (first + f64::from(index)) * step);
        let marks = places
            .take_while(|&place| place <= high + step * 1e-9)
            .map(|place| (place, label(place)))
            .collect();
        Self { low, high, marks }
    }

    /// Names at given places, in rising order, with `margin` beyond the outermost. Crowded ones go unlabelled.
    pub fn named(names: impl IntoIterator<Item = (f64, String)>, margin: f64) -> Self {
        let mut marks: Vec<_> = names.into_iter().collect();
        let (low, high) = (marks[0].0 - margin, marks[marks.len() - 1].0 + margin);
        let longest = marks.iter().map(|(_, name)| name.len()).max().unwrap_or(0);
        let room = (high - low) * (longest + 1) as f64 / LABEL_ROOM as f64;
        marks.dedup_by(|(place, _), (kept, _)| *place - *kept < room);
        Self { low, high, marks }
    }

    pub fn longest_label(&self) -> usize {
        self.marks.iter().map(|(_, label)| label.len()).max().unwrap_or(0)
    }
}

/// 1, 2 or 5 times a power of ten.
fn round_step(span: f64) -> f64 {
    let power = 10f64.powf((span / MARKS).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|step| span / step <= MARKS + 1.0)
        .unwrap_or(10.0 * power)
}

/// A count or a mean, short enough for an axis or a cell.
pub fn label(number: f64) -> String {
    if number >= 1e9 {
        let text = format!("{number:.3e}");
        let (digits, power) = text.split_once('e').unwrap_or_default();
        format!("{}e{power}", digits.trim_end_matches('0').trim_end_matches('.'))
    } else if number >= 100.0 || number.fract() == 0.0 {
        grouped(number.round() as u64)
    } else {
        format!("{number:.1}")
    }
}

impl Ranged for Scale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        from + (share * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let labelled = !hint.weight().allow_light_points();
        self.marks.iter().filter(|_| labelled).map(|&(place, _)| place).collect()
    }

    fn range(&self) -> Range<f64> {
        self.low..self.high
    }
}

impl ValueFormatter<f64> for Scale {
    fn format_ext(&self, value: &f64) -> String {
        self.marks
            .iter()
            .find(|(place, _)| place == value)
            .map(|(_, label)| label.clone())
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(scale: Scale) -> String {
        scale.marks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn marks_fall_on_round_whole_numbers_at_any_size() {
        assert_eq!(labels(Scale::counting(0.0)), "0 1");
        assert_eq!(labels(Scale::counting(4321.0)), "0 1,000 2,000 3,000 4,000 5,000");
        assert_eq!(labels(Scale::whole(95.0, 150.0)), "100 110 120 130 140 150");
        assert_eq!(labels(Scale::counting(2.4e299)), "0 5e298 1e299 1.5e299 2e299 2.5e299");
    }
}
