//! One step of a rule as a table, and the neighbours that it may count.

/// Which of the eight neighbours count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Neighbourhood {
    Moore,
    /// All but north-east and south-west.
    Hexagonal,
    /// The four that share an edge.
    VonNeumann,
    /// West and east. Only a rule table has it.
    Row,
}

impl Neighbourhood {
    pub const fn mask(self) -> u8 {
        match self {
            Self::Moore => 0b1111_1111,
            Self::Hexagonal => 0b1101_1011,
            Self::VonNeumann => 0b0101_1010,
            Self::Row => 0b0001_1000,
        }
    }

    pub const fn suffix(self) -> &'static str {
        match self {
            Self::Moore | Self::Row => "",
            Self::Hexagonal => "H",
            Self::VonNeumann => "V",
        }
    }
}

/// Whether a cell is alive after a step, for each of the 512 ways it and its neighbours can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transition {
    /// A bit for each set of neighbours: births first, then survivals.
    table: [[u64; 4]; 2],
    /// See [`Self::counts`].
    counts: Option<(u16, u16)>,
}

impl Transition {
    pub(super) fn from_fn(lives: impl Fn(bool, u8) -> bool) -> Self {
        let table = [false, true].map(|alive| {
            let mut words = [0; 4];
            for neighbours in (0..=u8::MAX).filter(|&neighbours| lives(alive, neighbours)) {
                words[usize::from(neighbours >> 6)] |= 1 << (neighbours & 63);
            }
            words
        });
        let uncounted = Self { table, counts: None };
        Self { table, counts: uncounted.find_counts() }
    }

    /// `neighbours` has a bit for each of [`NEIGHBOURS`](crate::grid::NEIGHBOURS) that is alive.
    #[inline]
    pub fn lives(&self, alive: bool, neighbours: u8) -> bool {
        self.table[usize::from(alive)][usize::from(neighbours >> 6)] >> (neighbours & 63) & 1 == 1
    }

    /// Birth and survival as a bit for each count from 0 to 8, if only the count of all eight matters.
    pub fn counts(&self) -> Option<(u16, u16)> {
        self.counts
    }

    fn find_counts(&self) -> Option<(u16, u16)> {
        let counts = |alive| {
            let sample = |count: u16| ((1_u16 << count) - 1) as u8;
            let mask = (0..=8).map(|count| u16::from(self.lives(alive, sample(count))) << count).sum::<u16>();
            let agrees =
                |neighbours: u8| self.lives(alive, neighbours) == (mask >> neighbours.count_ones() & 1 == 1);
            (0..=u8::MAX).all(agrees).then_some(mask)
        };
        counts(false).zip(counts(true))
    }
}
