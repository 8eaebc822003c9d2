//! The genes of one species as a large figure, and as numbers.

use std::io;

use crate::{
    export::CsvWriter,
    models::reef::{BIN_WIDTH, GENES, Survey},
    render::{Axis, Figure, Heat, Look, Marks, Plot, water_colour},
    sim::approximate,
    text::{say, tr},
    window::runner::Snapshot,
};

/// For each sample of a gene, and each bin: the tick, the middle of the bin, and the percentage of the species in it.
fn history(survey: &Survey, species: usize, gene: usize) -> impl Iterator<Item = (u64, usize, f64)> {
    let samples = (0..)
        .step_by(survey.chronicle.interval() as usize)
        .zip(&survey.chronicle.by_species[species].samples);
    samples.flat_map(move |(tick, sample)| {
        (0..)
            .step_by(BIN_WIDTH)
            .zip(sample[gene])
            .map(move |(value, share)| (tick, value, f64::from(share) / 10.0))
    })
}

/// A histogram of each gene, and a map of each through time.
pub fn figure(heading: Figure, snapshot: &Snapshot, species: usize, look: Look) -> Figure {
    let Some((web, survey)) = snapshot.reef() else {
        return heading;
    };
    let (own, width) = (&snapshot.settings.species()[species], BIN_WIDTH as f64);
    let (name, colour, water) = (say(&own.name), look.series_colour(own), water_colour(60));
    let mut plots = Vec::new();
    for (gene, title) in [tr!("reef-setting-speed"), tr!("reef-setting-shade")].into_iter().enumerate() {
        let values = || (title.clone(), Axis::between(-width / 2.0, 100.0 + width / 2.0, 6));
        let bins = survey.genes[species].bins()[gene];
        let counts = Axis::from_zero(bins.into_iter().fold(0, u32::max).into(), 5);
        let top = counts.high;
        let mut histogram = Plot::new(values(), (tr!("plots-population"), counts));
        let tops = (0..).zip(bins).map(|(bin, count)| [f64::from(bin) * width, count.into()]).collect();
        histogram.add(&name, colour, Marks::Bars { width: 0.85 * width, tops });
        for shade in web.waters().filter(|_| GENES[gene] == "shade") {
            histogram.add("", water, Marks::DashedLine(vec![[shade.into(), 0.0], [shade.into(), top]]));
        }

        let interval = survey.chronicle.interval() as f64;
        let mut map =
            Plot::new((tr!("ChartLabel.Tick"), Axis::between(0.0, approximate(&snapshot.tick), 5)), values());
        let middle = |(tick, value, share)| ([tick as f64 + interval / 2.0, value as f64], share);
        let squares = history(survey, species, gene).map(middle).collect();
        (map.caption, map.heat) =
            (tr!("genes-share"), Some(Heat { size: [interval, width], squares, is_numbered: false }));
        plots.extend([histogram, map]);
    }
    Figure { legend: vec![(name, colour), (tr!("reef-setting-water"), water)], plots, ..heading }
}

pub fn write_csv(snapshot: &Snapshot, species: usize, csv: &mut CsvWriter<Vec<u8>>) -> io::Result<()> {
    csv.header(["species", "gene", "tick", "value", "percent"])?;
    let Some(survey) = &snapshot.survey else { return Ok(()) };
    for (gene, name) in GENES.into_iter().enumerate() {
        for (tick, value, share) in history(survey, species, gene) {
            csv.text(snapshot.settings.species()[species].key)?;
            csv.text(name)?;
            for number in [tick.to_string(), value.to_string(), share.to_string()] {
                csv.value(&number)?;
            }
            csv.end_row()?;
        }
    }
    Ok(())
}
