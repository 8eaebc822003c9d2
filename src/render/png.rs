//! Reading and writing PNG.

use image::{
    ImageFormat, RgbImage, RgbaImage,
    buffer::ConvertBuffer,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

/// Decodes a picture that is compiled into the program.
pub fn embedded_png(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory_with_format(bytes, ImageFormat::Png).expect("embedded pictures are valid").into()
}

/// Encodes a picture that isn't empty, without its alpha channel.
pub fn encode_png(picture: &RgbaImage) -> Vec<u8> {
    let (opaque, mut bytes): (RgbImage, _) = (picture.convert(), Vec::new());
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    opaque.write_with_encoder(encoder).expect("writing to memory can't fail");
    bytes
}
