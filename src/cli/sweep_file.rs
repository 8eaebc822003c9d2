//! A sweep's `.csv`, which grows a row at a time and can be resumed after a crash.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

use super::terminal;
use crate::{
    export::{CsvWriter, SweepCsv},
    lab::{Error, Recheck, Summary, Sweep, open_locked, unwritable, write_atomically},
    sim::{decode_text, grouped},
};

/// The file, locked against other sweeps.
pub struct SweepFile<'a> {
    path: &'a Path,
    file: File,
    /// What it held when it was opened. Empty unless it is resumed.
    old: Vec<u8>,
}

impl<'a> SweepFile<'a> {
    pub fn open(path: &'a Path, resume: bool) -> Result<Self, Error> {
        let (mut file, mut old) = (open_locked(path)?, Vec::new());
        if resume {
            file.read_to_end(&mut old).map_err(|error| Error::from(error).in_file(path))?;
        }
        Ok(Self { path, file, old })
    }

    /// The seed that the old rows began with, if there are any.
    pub fn base_seed(&self, sweep: &Sweep) -> Result<Option<u64>, Error> {
        let (text, _) = decode_text(&self.old);
        SweepCsv::new(&text, sweep).and_then(|csv| csv.base_seed()).map_err(|error| error.in_file(self.path))
    }

    /// Whether the old rows have the further columns of a detailed sweep.
    pub fn is_detailed(&self, sweep: &Sweep) -> bool {
        SweepCsv::is_detailed(&decode_text(&self.old).0, sweep)
    }

    /// Checks that the old rows are those of the first of `runs`, and adds the finished runs to `summary`.
    /// Returns how many those are, and the header and their rows as this command writes them.
    pub fn read(
        &self,
        sweep: &Sweep,
        runs: impl Iterator<Item = usize>,
        summary: &mut Summary,
        decimal_comma: bool,
    ) -> Result<(usize, Vec<u8>), Error> {
        let (text, warning) = decode_text(&self.old);
        warning.inspect(|warning| terminal::warn(format_args!("{}: {warning}", self.path.display())));
        let read = || -> Result<_, Error> {
            let (mut rewritten, mut recheck) =
                (CsvWriter::new(Vec::new(), decimal_comma), Recheck::new(sweep));
            let (mut count, mut finished, mut of_this_run) = (0, 0, Vec::new());
            rewritten.sweep_header(sweep)?;
            for row in SweepCsv::new(&text, sweep)?.rows(sweep, runs) {
                let row = row?;
                let is_last = row.is_last;
                recheck.add(row.clone());
                of_this_run.push(row);
                count += 1;
                if is_last {
                    for row in of_this_run.drain(..) {
                        rewritten.sweep_row(sweep, &row)?;
                        summary.add(sweep, &row);
                    }
                    finished += 1;
                }
            }
            let _progress = terminal::progress(None, "checking the old rows");
            Ok((count, recheck.run()?, finished, rewritten.into_inner()?))
        };
        let (count, checked, finished, contents) = read().map_err(|error| error.in_file(self.path))?;
        if checked < count {
            let (count, checked) = (grouped(count), grouped(checked));
            terminal::tell(format_args!("note: {checked} of the {count} old rows were run again, and agree"));
        }
        Ok((finished, contents))
    }

    /// Makes the file hold `contents`, and returns it, still locked, to be added to.
    pub fn rewrite(self, contents: &[u8]) -> Result<File, Error> {
        let Self { path, mut file, old } = self;
        let mut kept = if old.starts_with(contents) { contents.len() } else { 0 };
        if kept == 0 && !old.is_empty() {
            // Another program saved these rows. Overwriting them in place could lose them in a crash.
            drop(file);
            write_atomically(path, |out| Ok(out.write_all(contents)?))?;
            (file, kept) = (open_locked(path)?, contents.len());
        }
        let mut complete = || -> io::Result<()> {
            file.set_len(kept as u64)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(&contents[kept..])
        };
        complete().map_err(|error| unwritable(path, error))?;
        Ok(file)
    }
}
