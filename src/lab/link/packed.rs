//! The value of `world=`: a version byte, then a postcard body in zlib's form, all in base64url.

use std::io::{Read, Write};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::error::LinkError;
use crate::{
    lab::{Error, save::StoredRecipe},
    limits::SCENARIO_BYTES,
    sim,
};

const VERSION: u8 = 1;

/// Nothing here may change, since postcard stores fields and variants by their position.
#[derive(Serialize, Deserialize)]
pub enum Packed<'a> {
    World(Box<StoredRecipe<'a>>),
    Lesson { name: String, text: String },
}

impl Packed<'_> {
    pub fn to_text(&self) -> Result<String, Error> {
        let body = sim::encode(self);
        check_size(&body)?;
        let mut deflater = ZlibEncoder::new(vec![VERSION], Compression::best());
        deflater.write_all(&body)?;
        Ok(BASE64_URL_SAFE_NO_PAD.encode(deflater.finish()?))
    }

    pub fn from_text(text: &str) -> Result<Self, Error> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| LinkError::Damaged)?;
        let deflated = match bytes.split_first() {
            Some((&VERSION, deflated)) => deflated,
            Some((&version, _)) if version > VERSION => return Err(LinkError::Newer.into()),
            _ => return Err(LinkError::Damaged.into()),
        };
        let mut body = Vec::new();
        let mut inflater = ZlibDecoder::new(deflated).take(SCENARIO_BYTES as u64 + 1);
        inflater.read_to_end(&mut body).map_err(|_| LinkError::Damaged)?;
        check_size(&body)?;
        Ok(postcard::from_bytes(&body).map_err(|_| LinkError::Damaged)?)
    }
}

fn check_size(body: &[u8]) -> Result<(), LinkError<'static>> {
    let megabytes = SCENARIO_BYTES / 1_000_000;
    if body.len() <= SCENARIO_BYTES { Ok(()) } else { Err(LinkError::TooLarge { megabytes }) }
}
