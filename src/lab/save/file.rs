//! A save's header, which gives the version, checksum and lengths of the compressed body.

use std::{
    io::{Read, Write},
    path::Path,
};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};

use super::{
    body,
    error::{SaveDamage, SaveError},
};
use crate::{
    lab::{Error, Saved, write_atomically},
    limits::{SAVE_BYTES, SOURCE_BYTES},
};

/// The first byte is no text, so that no pattern file begins so.
pub const MAGIC: &[u8; 8] = b"\x89BIOTOPE";
const VERSION: u32 = 1;

impl Saved {
    /// Whether a file begins like a save.
    pub fn is_save(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Writes the save in place of any file at `path`, or leaves that as it was.
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        write_atomically(path, |out| Ok(out.write_all(&self.to_bytes()?)?))
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let body = body::pack(self);
        let bytes = seal(&body)?;
        if body.len() as u64 > SAVE_BYTES || bytes.len() as u64 > SOURCE_BYTES {
            return Err(SaveError::TooLarge.into());
        }
        Ok(bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        body::unpack(&unseal(bytes)?)
    }
}

/// The magic, the version, the checksum of all that follows it, the two lengths and the deflated body.
pub fn seal(body: &[u8]) -> Result<Vec<u8>, Error> {
    let mut deflater = DeflateEncoder::new(Vec::new(), Compression::new(2));
    deflater.write_all(body)?;
    let deflated = deflater.finish()?;
    let lengths = [deflated.len(), body.len()].map(|length| (length as u64).to_le_bytes());
    let sealed = [lengths.as_flattened(), &deflated].concat();
    Ok([&MAGIC[..], &VERSION.to_le_bytes(), &crc32fast::hash(&sealed).to_le_bytes(), &sealed].concat())
}

fn unseal(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut rest = bytes.strip_prefix(MAGIC).ok_or(SaveError::NotASave)?;
    let version = u32::from_le_bytes(take(&mut rest)?);
    if version > VERSION {
        return Err(SaveError::NewerFormat { version, newest: VERSION }.into());
    }
    let checksum = u32::from_le_bytes(take(&mut rest)?);
    let intact = version == VERSION && checksum == crc32fast::hash(rest);
    let deflated_length = u64::from_le_bytes(take(&mut rest)?);
    let length = u64::from_le_bytes(take(&mut rest)?);
    if (rest.len() as u64) < deflated_length {
        return Err(SaveDamage::CutShort.into());
    } else if !intact {
        return Err(SaveDamage::Checksum.into());
    } else if length > SAVE_BYTES {
        return Err(SaveDamage::ClaimsTooMuch { megabytes: SAVE_BYTES / 1_000_000 }.into());
    }
    let mut body = Vec::new();
    body.try_reserve_exact(length as usize + 1).map_err(|_| SaveError::NoMemory)?;
    DeflateDecoder::new(rest).take(length + 1).read_to_end(&mut body).map_err(|_| SaveDamage::Unreadable)?;
    if body.len() as u64 == length { Ok(body) } else { Err(SaveDamage::WrongLength.into()) }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Error> {
    let (field, rest) = bytes.split_first_chunk().ok_or(SaveDamage::CutShort)?;
    *bytes = rest;
    Ok(*field)
}
