//! This module reads the pictures and the Markdown pages that sheets and booklets name.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::limits::{IMAGE_BYTES, PAGE_BYTES};
use crate::engine::mutex::locked;
use crate::engine::render::drawing::Image;
use crate::engine::render::language::Language;
use crate::engine::scenario::Member;
use crate::engine::scenario::names::stem;
use crate::print::image;
use crate::project::text;
use crate::site::prose::{self, Generated, Prose};

/// This function returns the path of the file with a given name, if there is one.
type Locate<'a> = Box<dyn Fn(&str) -> Option<PathBuf> + Send + Sync + 'a>;

/// This finds files by their names below the root that scenarios go by. It decodes each picture once.
pub(crate) struct PrintFiles<'a> {
    locate: Locate<'a>,
    /// A page without a text in the wanted language is printed in this one.
    first_language: String,
    pictures: Mutex<BTreeMap<PathBuf, Arc<Image>>>,
}

/// This is a Markdown page that a booklet binds, in one language.
pub(super) struct BoundPage<'a> {
    pub prose: Prose,
    pub generated: Option<Generated<'a>>,
}

/// Returns the names that the page `name` has in the language with this `code`.
fn translated_names(name: &str, code: &str) -> Vec<String> {
    let mut codes = vec![code.to_owned()];
    if let Some((language, region)) = code.split_once('-') {
        codes.extend(["-", "_"].map(|between| format!("{language}{between}{}", region.to_uppercase())));
    }
    let (start, ending) = name.split_at(stem(name).len());
    codes.iter().map(|code| format!("{start}.{code}{ending}")).collect()
}

impl<'a> PrintFiles<'a> {
    pub fn new(locate: impl Fn(&str) -> Option<PathBuf> + Send + Sync + 'a, first_language: &str) -> Self {
        Self { locate: Box::new(locate), first_language: first_language.to_owned(), pictures: Mutex::default() }
    }

    /// Returns the picture `name`, which is named at `place`, if there is such a file.
    pub(super) fn picture(&self, name: &str, place: &Place) -> Checked<Option<Arc<Image>>> {
        let Some(file) = (self.locate)(name) else { return Ok(None) };
        let mut pictures = locked(&self.pictures);
        if let Some(known) = pictures.get(&file) {
            return Ok(Some(known.clone()));
        }
        let picture = image::picture(&text::bytes(&file, IMAGE_BYTES)?, place)?;
        pictures.insert(file, picture.clone());
        Ok(Some(picture))
    }

    /// Returns the name of the scenario that shares its stem with the page `name`, if there is one.
    pub(super) fn scenario_beside(&self, name: &str) -> Option<String> {
        let names = ["yaml", "yml"].map(|ending| format!("{}.{ending}", stem(name)));
        names.into_iter().find(|name| (self.locate)(name).is_some())
    }

    /// Reads the page `name` in a language, or else in the first one. A draft only comes back if there is nothing else.
    fn text(
        &self,
        name: &str,
        code: &str,
        generated: Option<Generated<'_>>,
        remarks: &Remarks,
    ) -> Checked<Option<Prose>> {
        let mut names = translated_names(name, code);
        names.push(name.to_owned());
        names.extend(translated_names(name, &self.first_language));
        let mut draft = None;
        for name in names {
            let Some(path) = (self.locate)(&name) else { continue };
            let (prose, faults) = prose::parse(&name, text::open(&path, PAGE_BYTES)?, generated, remarks)?;
            faults?;
            if !prose.is_draft {
                return Ok(Some(prose));
            }
            draft = Some(prose);
        }
        Ok(draft)
    }

    /// Reads the page `name`, which is named at `place`. For a generated page, a text under its own name wins.
    pub(super) fn page<'m>(
        &self,
        name: &str,
        generated: Option<Generated<'m>>,
        language: &Language,
        place: &Place,
        remarks: &Remarks,
    ) -> Checked<BoundPage<'m>> {
        let own_name = generated.map(|page| format!("{}/{}.md", stem(name), page.member.key));
        for name in own_name.as_deref().into_iter().chain([name]) {
            let Some(prose) = self.text(name, &language.code, generated, remarks)? else { continue };
            if prose.is_draft {
                let fault = place.fault("this page is a draft, and printing it would publish it");
                return fault.refuse("finish it, or take it out here");
            }
            return Ok(BoundPage { prose, generated });
        }
        place.fault("there is no such page").refuse("give its path from this file's folder")
    }

    /// Reads the page `name` once, or once for each of the `members` that the `scenario` beside it has.
    pub(super) fn pages<'m>(
        &self,
        name: &str,
        (scenario, members): (&'m str, &[&'m Member]),
        language: &'m Language,
        place: &Place,
        remarks: &Remarks,
    ) -> Checked<Vec<BoundPage<'m>>> {
        if members.is_empty() {
            return Ok(vec![self.page(name, None, language, place, remarks)?]);
        }
        let generated = members.iter().map(|member| Generated { member, file: scenario, language: Some(language) });
        generated.map(|page| self.page(name, Some(page), language, place, remarks)).collect()
    }
}
