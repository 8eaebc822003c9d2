//! A sweep's `.csv`, which grows a row at a time and can be taken up again after a crash.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use crate::{
    export::{self, Sheet},
    lab::{Error, Row, Summary, Sweep, unwritable},
    sim::Stop,
};

/// Far above any row, so that a file of something else isn't read whole.
const LONGEST_LINE: u64 = 1 << 20;

pub struct Ledger<'a> {
    pub path: &'a Path,
    pub decimal_comma: bool,
}

impl Ledger<'_> {
    /// A new file with only the header, open for appending.
    pub fn begin(&self, sweep: &Sweep) -> Result<File, Error> {
        export::sweep_csv(self.path, sweep, &[], self.decimal_comma)?;
        self.append()
    }

    /// The base seed that the first row implies, if there is one.
    pub fn base_seed(&self, sweep: &Sweep) -> Result<Option<u64>, Error> {
        let first = self.lines()?.nth(1).transpose()?;
        let row = first.and_then(|line| export::read_sweep_row(sweep, &line, self.decimal_comma));
        Ok(row.map(|(row, seed)| seed.wrapping_sub(row.run as u64)))
    }

    /// The file cut back to its last whole row, open for appending. The runs that it has are taken off `runs`
    /// and added to `summary`. A file of another sweep is refused and left as it is.
    pub fn reopen(
        &self,
        sweep: &Sweep,
        runs: &mut impl Iterator<Item = usize>,
        summary: &mut Summary,
    ) -> Result<File, Error> {
        let header = self.line(|sheet| sheet.sweep_header(sweep))?;
        let mut lines = self.lines()?;
        match lines.next().transpose()? {
            Some(line) if line == header => {}
            Some(line) if line.ends_with(b"\r\n") || line.starts_with("\u{feff}".as_bytes()) => {
                let cause = "another program has saved it, so it can't be completed; name another file";
                return Err(Error::refused(cause).in_file(self.path));
            }
            Some(line) if !header.starts_with(&line) => return Err(self.foreign(1, "its columns differ")),
            _ => return self.begin(sweep),
        }

        let mut whole = header.len();
        let mut last = None;
        for (number, line) in (2..).zip(lines) {
            let line = line?;
            if !line.ends_with(b"\n") && (line.len() as u64) < LONGEST_LINE {
                break;
            }
            let row = export::read_sweep_row(sweep, &line, self.decimal_comma).map(|(row, _)| row);
            let expected = runs.next();
            let Some(row) = row.filter(|row| Some(row.run) == expected && self.spells(sweep, row, &line))
            else {
                return Err(self.foreign(number, "its run, seed, settings or tick differ"));
            };
            summary.add(&row);
            whole += line.len();
            last = Some((number, row.run, line));
        }

        // The columns don't show the source or the fixed settings. Doing one run again does.
        if let Some((number, run, line)) = last {
            let mut same = false;
            sweep.execute([run], &Stop::default(), |row| same = self.spells(sweep, &row, &line))?;
            if !same {
                return Err(self.foreign(number, "this command gives another result for that run"));
            }
        }
        let cut = File::options().write(true).open(self.path).and_then(|file| file.set_len(whole as u64));
        cut.map_err(|error| unwritable(self.path, error.into()))?;
        self.append()
    }

    fn append(&self) -> Result<File, Error> {
        File::options().append(true).open(self.path).map_err(|error| unwritable(self.path, error.into()))
    }

    /// Each with its line end, if it has one. A missing file has none.
    fn lines(&self) -> Result<impl Iterator<Item = Result<Vec<u8>, Error>>, Error> {
        let unreadable = |error: io::Error| Error::from(error).in_file(self.path);
        let mut reader = match File::open(self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            file => Some(BufReader::new(file.map_err(unreadable)?)),
        };
        Ok(std::iter::from_fn(move || {
            let mut line = Vec::new();
            let length = reader.as_mut()?.take(LONGEST_LINE).read_until(b'\n', &mut line);
            length.map(|length| (length > 0).then_some(line)).map_err(unreadable).transpose()
        }))
    }

    fn spells(&self, sweep: &Sweep, row: &Row, line: &[u8]) -> bool {
        self.line(|sheet| sheet.sweep_row(sweep, row)).is_ok_and(|written| written == line)
    }

    fn line(&self, write: impl FnOnce(&mut Sheet<Vec<u8>>) -> io::Result<()>) -> io::Result<Vec<u8>> {
        let mut sheet = Sheet::new(Vec::new(), self.decimal_comma);
        write(&mut sheet)?;
        sheet.into_inner()
    }

    fn foreign(&self, line: usize, sign: &str) -> Error {
        let cause = format!(
            "this is from another sweep: {sign}; resume with the command that began it, or name another file"
        );
        Error::refused(cause).at(format!("line {line}")).in_file(self.path)
    }
}
