//! This module reads a logo or a picture, and makes it as small as paper needs it.

use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use jpeg_encoder::{ColorType, Encoder};
use tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::engine::fault::{Checked, Place};
use crate::engine::limits::IMAGE_PIXELS;
use crate::engine::render::drawing::Image;

/// A logo keeps at most this width and height in pixels. In a sheet's corner, that is more than 300 to the inch.
const LOGO_SIZE: (u32, u32) = (1040, 260);
/// A picture keeps at least half of this, which is enough for a whole side.
const PICTURE_SIZE: (u32, u32) = (2600, 2600);
const JPEG_QUALITY: u8 = 88;

fn from_png(bytes: &[u8]) -> Option<Pixmap> {
    // The size comes first in the file, and a huge one must not be unpacked.
    let sides = bytes.get(16..24)?.as_chunks().0.iter().map(|side| u32::from_be_bytes(*side));
    sides.max().filter(|side| *side as usize <= IMAGE_PIXELS).and_then(|_| Pixmap::decode_png(bytes).ok())
}

fn from_jpeg(bytes: &[u8]) -> Option<Pixmap> {
    let limits = DecoderOptions::default().set_max_width(IMAGE_PIXELS).set_max_height(IMAGE_PIXELS);
    // Without the strict mode, the missing half of a file that is cut off would print grey.
    let options = limits.set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    let pixels = decoder.decode().ok()?;
    let (width, height) = decoder.dimensions()?;
    Pixmap::from_vec(pixels, IntSize::from_wh(width as u32, height as u32)?)
}

/// Returns how the camera was held, as a number from 1 to 8.
fn orientation(bytes: &[u8]) -> Option<u32> {
    let data = exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).ok()?;
    data.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

/// Turns a photograph the way that a browser shows it.
fn upright(pixmap: Pixmap, orientation: Option<u32>) -> Option<Pixmap> {
    let (width, height) = (pixmap.width() as f32, pixmap.height() as f32);
    let turn = match orientation {
        Some(2) => Transform::from_row(-1.0, 0.0, 0.0, 1.0, width, 0.0),
        Some(3) => Transform::from_row(-1.0, 0.0, 0.0, -1.0, width, height),
        Some(4) => Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, height),
        Some(5) => Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0),
        Some(6) => Transform::from_row(0.0, 1.0, -1.0, 0.0, height, 0.0),
        Some(7) => Transform::from_row(0.0, -1.0, -1.0, 0.0, height, width),
        Some(8) => Transform::from_row(0.0, -1.0, 1.0, 0.0, 0.0, width),
        _ => return Some(pixmap),
    };
    let mut turned = match turn.has_skew() {
        true => Pixmap::new(pixmap.height(), pixmap.width())?,
        false => Pixmap::new(pixmap.width(), pixmap.height())?,
    };
    turned.draw_pixmap(0, 0, pixmap.as_ref(), &PixmapPaint::default(), turn, None);
    Some(turned)
}

/// Halves a picture until it is small enough. Halving keeps thin lines, which one large step would skip.
fn shrunk(mut pixmap: Pixmap, (widest, tallest): (u32, u32)) -> Option<Pixmap> {
    while pixmap.height() > tallest || pixmap.width() > widest {
        let mut half = Pixmap::new(pixmap.width().div_ceil(2), pixmap.height().div_ceil(2))?;
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        half.draw_pixmap(0, 0, pixmap.as_ref(), &smooth, Transform::from_scale(0.5, 0.5), None);
        pixmap = half;
    }
    Some(pixmap)
}

fn greyed(mut pixmap: Pixmap) -> Pixmap {
    for [red, green, blue, _] in pixmap.data_mut().as_chunks_mut().0 {
        let grey = ((54 * u32::from(*red) + 183 * u32::from(*green) + 19 * u32::from(*blue)) / 256) as u8;
        (*red, *green, *blue) = (grey, grey, grey);
    }
    pixmap
}

/// Encodes a picture afresh. That also drops what a camera adds, such as where the photograph was taken.
fn encoded(pixmap: &Pixmap, is_jpeg: bool) -> Option<Image> {
    let (width, height) = (pixmap.width(), pixmap.height());
    let mut bytes = Vec::new();
    if is_jpeg {
        let encoder = Encoder::new(&mut bytes, JPEG_QUALITY);
        encoder.encode(pixmap.data(), width.try_into().ok()?, height.try_into().ok()?, ColorType::Rgba).ok()?;
    } else {
        bytes = pixmap.encode_png().ok()?;
    }
    let format = if is_jpeg { "jpeg" } else { "png" };
    let address = format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(&bytes));
    Some(Image { width, height, bytes, is_jpeg, address, grey: None })
}

fn in_both_inks(pixmap: Pixmap, is_jpeg: bool) -> Option<Arc<Image>> {
    let colour = encoded(&pixmap, is_jpeg)?;
    let grey = encoded(&greyed(pixmap), is_jpeg)?;
    Some(Arc::new(Image { grey: Some(Arc::new(grey)), ..colour }))
}

fn unreadable<T>(what: &str, place: &Place) -> Checked<T> {
    let help = format!("save it as a PNG or a JPEG of up to {IMAGE_PIXELS} pixels a side");
    place.fault(format!("this {what} cannot be read")).refuse(help)
}

/// Decodes a PNG or a JPEG into a small PNG. `place` is where the configuration names it.
pub(crate) fn logo(bytes: &[u8], place: &Place) -> Checked<Arc<Image>> {
    let pixmap = from_png(bytes).or_else(|| upright(from_jpeg(bytes)?, orientation(bytes)));
    let logo = pixmap.and_then(|pixmap| in_both_inks(shrunk(pixmap, LOGO_SIZE)?, false));
    logo.map_or_else(|| unreadable("logo", place), Ok)
}

/// Decodes a PNG or a JPEG for a sheet or a booklet. `place` is where it is named.
pub(crate) fn picture(bytes: &[u8], place: &Place) -> Checked<Arc<Image>> {
    let picture = match from_png(bytes) {
        Some(drawing) => shrunk(drawing, PICTURE_SIZE).and_then(|small| in_both_inks(small, false)),
        None => from_jpeg(bytes).and_then(|photograph| {
            let small = shrunk(photograph, PICTURE_SIZE)?;
            in_both_inks(upright(small, orientation(bytes))?, true)
        }),
    };
    picture.map_or_else(|| unreadable("picture", place), Ok)
}
