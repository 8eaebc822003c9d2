//! The marks and labels along the axes of charts.

use crate::text;

/// The span of an axis, and its labelled marks in rising order.
#[derive(Clone, Debug)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    pub marks: Vec<(f64, String)>,
}

impl Axis {
    /// The most steps along a large chart's axis of numbers.
    pub const STEPS: u32 = 7;

    /// From 0 to the first mark at or above `greatest`, in at most `steps` steps.
    pub fn from_zero(greatest: f64, steps: u32) -> Self {
        let step = round_step(greatest, steps);
        Self::stepping(0.0, (greatest.max(1.0) / step).ceil() * step, step)
    }

    /// This span, with marks on round whole numbers in at most `steps` steps.
    pub fn between(low: f64, high: f64, steps: u32) -> Self {
        // Past 2^53, adding 1 changes nothing.
        let high = high.max(low + 1.0).max(low * (1.0 + 1e-12));
        Self::stepping(low, high, round_step(high - low, steps))
    }

    fn stepping(low: f64, high: f64, step: f64) -> Self {
        let (first, last) = ((low / step).ceil() as i64, (high / step + 1e-9).floor() as i64);
        let places = (first..=last).map(|index| index as f64 * step);
        Self { low, high, marks: places.map(|place| (place, mark_label(place, step))).collect() }
    }

    /// Names at rising places, with `margin` beyond the outermost. The axis has `room` for so many
    /// characters, and names that would overlap are left out.
    pub fn named(names: impl IntoIterator<Item = (f64, String)>, margin: f64, room: usize) -> Self {
        let mut marks: Vec<_> = names.into_iter().collect();
        let place = |mark: Option<&(f64, String)>| mark.map_or(0.0, |&(place, _)| place);
        let (low, high) = (place(marks.first()) - margin, place(marks.last()) + margin);
        let longest = marks.iter().map(|(_, name)| name.chars().count()).max().unwrap_or(0);
        let least_gap = (high - low) * (longest + 1) as f64 / room as f64;
        marks.dedup_by(|(place, _), (kept, _)| *place - *kept < least_gap);
        Self { low, high, marks }
    }

    /// Names at 0, 1, 2…, each in the middle of its share of the axis.
    pub fn evenly_named(names: &[String], room: usize) -> Self {
        Self::named((0..).map(f64::from).zip(names.iter().cloned()), 0.5, room)
    }

    /// The label of the mark at a place, or nothing.
    pub fn label_at(&self, place: f64) -> String {
        self.marks.iter().find(|mark| mark.0 == place).map(|mark| mark.1.clone()).unwrap_or_default()
    }
}

/// The least of 1, 2, 5, 10, 20… that crosses `span` in so many steps.
fn round_step(span: f64, steps: u32) -> f64 {
    let least = (span / f64::from(steps)).max(1.0);
    let power = 10f64.powf(least.log10().floor());
    [power, 2.0 * power, 5.0 * power].into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// A count or a mean, to at least about three digits: `0.25`, `12.5`, `12,000`, `1.5e15`.
pub fn number_label(number: f64) -> String {
    match number {
        ..10.0 => trimmed(number, 2),
        ..100.0 => trimmed(number, 1),
        ..1e9 => text::number(number.round() as u64),
        _ => scientific(number, 3),
    }
}

/// The same, with the digits that tell it from a mark one `step` away.
fn mark_label(number: f64, step: f64) -> String {
    if number < 1e9 { number_label(number) } else { scientific(number, places_to_show(number, step).max(3)) }
}

/// How many digits after the first a step reaches down to.
fn places_to_show(number: f64, step: f64) -> usize {
    (number.log10().floor() - step.log10().floor()) as usize
}

fn scientific(number: f64, places: usize) -> String {
    let text = format!("{number:.places$e}");
    let (digits, power) = text.split_once('e').unwrap_or_default();
    format!("{}e{power}", trimmed(digits.parse().unwrap_or_default(), places))
}

fn trimmed(number: f64, places: usize) -> String {
    text::decimal(number, places).trim_end_matches('0').trim_end_matches(['.', ',']).to_owned()
}

/// A [`short_label`] for a mark between `low` and `high`, unless that wouldn't tell it from the next.
pub fn short_mark_label(number: f64, low: f64, high: f64) -> String {
    let step = round_step(high - low, Axis::STEPS + 1);
    if places_to_show(high, step) <= 2 { short_label(number) } else { mark_label(number, step) }
}

/// The same for a narrow place: `12k`, `1.5M`.
pub fn short_label(number: f64) -> String {
    match number {
        1e4..1e6 => number_label(number / 1e3) + "k",
        1e6..1e9 => number_label(number / 1e6) + "M",
        _ => number_label(number),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis) -> String {
        axis.marks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn marks_fall_on_round_whole_numbers_at_any_size() {
        assert_eq!(labels(Axis::from_zero(0.0, 7)), "0 1");
        assert_eq!(labels(Axis::from_zero(4321.0, 7)), "0 1,000 2,000 3,000 4,000 5,000");
        assert_eq!(labels(Axis::between(95.0, 150.0, 7)), "100 110 120 130 140 150");
        assert_eq!(labels(Axis::from_zero(2.4e299, 7)), "0 5e298 1e299 1.5e299 2e299 2.5e299");
        assert!((1..=8).contains(&Axis::between(1e100, 1e100, 7).marks.len()));
    }

    #[test]
    fn close_marks_have_different_labels() {
        assert_eq!(labels(Axis::between(3e10, 3e10 + 200.0, 2)), "3e10 3.00000001e10 3.00000002e10");
        let short = |low, high| [low, high].map(|number| short_mark_label(number, low, high));
        assert_eq!(short(152_600.0, 152_800.0), ["152,600", "152,800"]);
        assert_eq!(short(100_000.0, 150_000.0), ["100k", "150k"]);
    }

    #[test]
    fn names_that_would_overlap_are_left_out() {
        let names = ["aaa", "bbb", "ccc", "ddd", "eee"].map(String::from);
        assert_eq!(labels(Axis::evenly_named(&names, 20)), "aaa bbb ccc ddd eee");
        assert_eq!(labels(Axis::evenly_named(&names, 10)), "aaa ccc eee");
    }

    #[test]
    fn short_labels_keep_about_three_digits() {
        let labels = [0.0, 0.256, 10.0, 12.34, 950.4, 12_500.0, 1.5e6, 2e15].map(short_label);
        assert_eq!(labels, ["0", "0.26", "10", "12.3", "950", "12.5k", "1.5M", "2e15"]);
    }
}
