//! Reading the value of one key of a lesson file.

use std::ops::RangeInclusive;

use super::{
    condition::{Condition, number},
    error::LessonError,
    quantity::Quantity,
};
use crate::{
    grid::{Point, Rect},
    lab::{
        Error, VariedSetting,
        scenario::{Field, Fields},
    },
    limits::{LESSON_AREA_SIDE, LESSON_LIST},
    models::life::pattern::printable,
    sim::{SettingError, Settings, Suggestion},
};

impl<'a> Field<'a> {
    /// The items of a list. One item needs no brackets.
    pub(super) fn items(&self) -> Result<Vec<Field<'a>>, Error> {
        let values = self.value.get_ref().as_array().map_or(std::slice::from_ref(self.value), |items| items);
        if values.len() > LESSON_LIST {
            return Err(self.fault(LessonError::TooMany { most: LESSON_LIST }));
        }
        Ok(values.iter().map(|value| Field { value, ..self.clone() }).collect())
    }

    pub(super) fn each<T>(&self, read: impl FnMut(&Field<'a>) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        self.items()?.iter().map(read).collect()
    }

    pub(super) fn table(&self) -> Result<Fields<'a>, Error> {
        Fields::new(
            self.file,
            self.value.get_ref().as_table().ok_or_else(|| self.fault(LessonError::NotATable))?,
        )
    }

    /// Text for people. Its line breaks stay.
    pub(super) fn words(&self) -> Result<String, Error> {
        Ok(self.text()?.trim().lines().map(|line| printable(line.trim())).collect::<Vec<_>>().join("\n"))
    }

    pub(super) fn number(&self) -> Result<f64, Error> {
        number(&self.text()?).map_err(|error| self.fault(error))
    }

    pub(super) fn count(&self, range: RangeInclusive<u32>) -> Result<u32, Error> {
        let (text, least, most) = (self.text()?, *range.start(), *range.end());
        let fits = |number: &f64| number.fract() == 0.0 && (least.into()..=most.into()).contains(number);
        let count = number(&text).ok().filter(fits).map(|number| number as u32);
        count.ok_or_else(|| self.fault(LessonError::NotACount { text, least, most }))
    }

    pub(super) fn flag(&self) -> Result<bool, Error> {
        self.parsed(|text| LessonError::NotAFlag { text })
    }

    pub(super) fn range(&self) -> Result<RangeInclusive<f64>, Error> {
        let text = self.text()?;
        let ends = text.split_once("..").and_then(|(low, high)| Some(number(low).ok()?..=number(high).ok()?));
        ends.filter(|ends| ends.start() < ends.end())
            .ok_or_else(|| self.fault(LessonError::NotARange { text }))
    }

    /// `[x, y, width, height]`, which has to lie on the board.
    pub(super) fn area(&self, board: Rect) -> Result<Rect, Error> {
        let (numbers, sides) = (self.each(Field::number)?, 1.0..=f64::from(LESSON_AREA_SIDE));
        let area = match numbers[..] {
            [x, y, width, height] if sides.contains(&width) && sides.contains(&height) => {
                let corner = Point::new(i128::from(x as i32), i128::from(y as i32));
                Some(Rect::new(corner, width as i128, height as i128))
            }
            _ => None,
        };
        let area = area.filter(|_| numbers.iter().all(|number| number.fract() == 0.0));
        let area = area.ok_or_else(|| self.fault(LessonError::NotAnArea { most: LESSON_AREA_SIDE }))?;
        if !board.encloses(area) {
            let [left, top, right, bottom] =
                [board.left, board.top, board.right - 1, board.bottom - 1].map(|edge| edge.to_string());
            return Err(self.fault(LessonError::OffTheBoard { left, top, right, bottom }));
        }
        Ok(area)
    }

    pub(super) fn quantity(&self, settings: &Settings) -> Result<Quantity, Error> {
        Quantity::parse(&self.text()?, settings).map_err(|error| self.fault(error))
    }

    pub(super) fn condition(&self, settings: &Settings) -> Result<Condition, Error> {
        Condition::parse(&self.text()?, settings).map_err(|error| self.fault(error))
    }

    /// A list of species by name, or `true` for all.
    pub(super) fn species(&self, settings: &Settings) -> Result<Vec<u8>, Error> {
        let names: Vec<_> = settings.drawing().kinds.iter().map(|species| species.key).collect();
        if let Some(all) = self.value.get_ref().as_bool() {
            return Ok((0..names.len() as u8).filter(|_| all).collect());
        }
        self.each(|item| {
            let name = item.text()?;
            let place = names.iter().position(|own| own.to_lowercase() == name.trim().to_lowercase());
            place.map(|place| place as u8).ok_or_else(|| {
                let nearest = Suggestion::among(&name, names.clone());
                item.fault(LessonError::UnknownSpecies { name, names: names.clone(), nearest })
            })
        })
    }

    /// `KEY=VALUES`, as `--vary` takes it.
    pub(super) fn varied(&self, settings: &Settings) -> Result<VariedSetting, Error> {
        let text = self.text()?;
        let Some((key, values)) = text.split_once('=') else {
            return Err(self.fault(LessonError::NotVaried { text }));
        };
        let setting = settings.declaration(key).map_err(|error| self.fault(error))?;
        if !setting.live {
            return Err(self.fault(LessonError::NotLive { key: setting.key }));
        }
        VariedSetting::new(setting, values, &[])
            .map_err(|error| self.fault(SettingError::new(setting.key, error)))
    }
}
