//! This module reads the configuration's `accent` and `logo`.

use std::path::Path;
use std::sync::Arc;

use super::{Disk, text};
use crate::engine::fault::Checked;
use crate::engine::input::syntax::Node;
use crate::engine::limits::{IMAGE_BYTES, LEAST_CONTRAST};
use crate::engine::render::drawing::Image;
use crate::print::branding::contrast;
use crate::print::image;

fn darker(rgb: u32) -> u32 {
    u32::from_be_bytes(rgb.to_be_bytes().map(|byte| (u32::from(byte) * 97 / 100) as u8))
}

pub(super) fn accent(node: &Node) -> Checked<u32> {
    let digits = node.as_word().unwrap_or("").trim_start_matches('#');
    let full: String =
        if digits.len() == 3 { digits.chars().flat_map(|digit| [digit; 2]).collect() } else { digits.to_owned() };
    let is_hex = full.len() == 6 && full.bytes().all(|digit| digit.is_ascii_hexdigit());
    let Some(rgb) = u32::from_str_radix(&full, 16).ok().filter(|_| is_hex) else {
        return node
            .fault("`accent` needs a colour")
            .refuse("write it in quotes, as in `accent: \"#8a1c1c\"`; without them, `#` starts a comment");
    };
    if contrast(rgb) >= LEAST_CONTRAST {
        return Ok(rgb);
    }
    let readable =
        std::iter::successors(Some(rgb), |rgb| Some(darker(*rgb))).find(|rgb| contrast(*rgb) >= LEAST_CONTRAST);
    let cause = format!(
        "this accent has a contrast of {:.1} to the paper, and text needs {LEAST_CONTRAST}",
        (contrast(rgb) * 10.0).floor() / 10.0
    );
    node.fault(cause).refuse(format!("use a darker shade, such as \"#{:06x}\"", readable.unwrap_or(0)))
}

pub(super) fn logo(name: &Node, project: &Path, disk: &Disk) -> Checked<Arc<Image>> {
    let path = project.join(name.text()?.replace('\\', "/"));
    disk.add_input(&path);
    if !path.is_file() {
        return name
            .fault(format!("there is no logo at {}", path.display()))
            .refuse("give its path from the folder of oddsbook.yaml");
    }
    image::logo(&text::bytes(&path, IMAGE_BYTES)?, &name.place)
}
