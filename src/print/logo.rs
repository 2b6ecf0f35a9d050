//! This module reads a book's logo, and makes it as small as a sheet needs it.

use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::engine::fault::{Checked, Place};
use crate::engine::limits::LOGO_PIXELS;
use crate::engine::render::drawing::Image;

/// A logo keeps at most this height in pixels. At the size that it is printed, this is more than 300 to the inch.
const TALLEST: u32 = 260;

/// A logo is a book's own picture, shrunk for its sheets and kept both in colour and in grey for black ink.
#[derive(Debug, Clone)]
pub(crate) struct Logo {
    pub colour: Arc<Image>,
    pub grey: Arc<Image>,
}

fn from_png(bytes: &[u8]) -> Option<Pixmap> {
    // The size comes first in the file, and a huge one must not be unpacked.
    let sides = bytes.get(16..24)?.as_chunks().0.iter().map(|side| u32::from_be_bytes(*side));
    sides.max().filter(|side| *side as usize <= LOGO_PIXELS).and_then(|_| Pixmap::decode_png(bytes).ok())
}

fn from_jpeg(bytes: &[u8]) -> Option<Pixmap> {
    let limits = DecoderOptions::default().set_max_width(LOGO_PIXELS).set_max_height(LOGO_PIXELS);
    let mut decoder =
        JpegDecoder::new_with_options(Cursor::new(bytes), limits.jpeg_set_out_colorspace(ColorSpace::RGBA));
    let pixels = decoder.decode().ok()?;
    let (width, height) = decoder.dimensions()?;
    Pixmap::from_vec(pixels, IntSize::from_wh(width as u32, height as u32)?)
}

/// Halves a picture until it is small enough. Halving keeps thin lines, which one large step would skip.
fn shrunk(mut pixmap: Pixmap) -> Option<Pixmap> {
    while pixmap.height() > TALLEST || pixmap.width() > 4 * TALLEST {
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

fn image(pixmap: &Pixmap) -> Option<Arc<Image>> {
    let png = pixmap.encode_png().ok()?;
    let address = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(&png));
    Some(Arc::new(Image { width: pixmap.width(), height: pixmap.height(), png, address }))
}

impl Logo {
    /// Decodes a PNG or a JPEG. `place` is where the configuration names it.
    pub fn read(bytes: &[u8], place: &Place) -> Checked<Self> {
        let pixmap = from_png(bytes).or_else(|| from_jpeg(bytes)).and_then(shrunk);
        match pixmap.and_then(|pixmap| Some(Self { colour: image(&pixmap)?, grey: image(&greyed(pixmap))? })) {
            Some(logo) => Ok(logo),
            None => place
                .fault("this logo cannot be read")
                .refuse(format!("save it as a PNG or a JPEG of up to {LOGO_PIXELS} pixels a side")),
        }
    }
}
