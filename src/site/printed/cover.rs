//! This module composes a booklet's cover.

use super::composer::Composer;
use crate::engine::fault::Checked;
use crate::engine::scenario::booklet;
use crate::print::booklet::Cover;
use crate::print::sheet::text::plain;
use crate::print::sheet::{Content, Picture};

impl Composer<'_> {
    /// Composes a cover. It shows the book's logo unless it has a picture, and the scenario's description unless it has
    /// a text.
    pub(super) fn cover(&self, from: &str, cover: &booklet::Cover) -> Checked<Cover> {
        let logo =
            self.branding.logo.clone().map(|image| Picture { image, description: String::new(), millimetres: None });
        let mut picture = cover.image.as_ref().map(|file| self.picture(from, file)).transpose()?;
        let Some(block) = &cover.text else {
            let description = self.scenarios.get(from).and_then(|file| file.scenario.settings.description.as_ref());
            let text = description.map(|text| self.language.paragraphs(text)).unwrap_or_default();
            return Ok(Cover { picture: picture.or(logo), text: plain(&text) });
        };
        let mut text = Vec::new();
        for item in self.items(from, block)? {
            match item.content {
                Content::Text(passages) => text.extend(passages),
                Content::Picture(own) if picture.is_none() => picture = Some(own),
                _ => return block.place.fault("a cover has only text and one picture").refuse("make the rest a part"),
            }
        }
        Ok(Cover { picture: picture.or(logo), text })
    }
}
