//! This module makes a ruleset from the XML of Civilization IV or a mod.

mod convert;
mod entry;
mod era;
mod files;
mod game;
mod info;
pub(crate) mod layers;
mod left_out;
mod modules;
mod names;
mod relevance;
mod report;
pub(crate) mod site;
mod tags;
mod units;
mod unread;
pub(crate) mod xml;

use std::sync::Arc;

use self::convert::{Conversion, Converted};
use self::entry::{Entry, put};
use self::files::Files;
use self::game::Game;
use self::layers::Layer;
use self::left_out::OmissionLog;
use self::relevance::Relevance;
use crate::engine::fault::{Checked, Place, Remarks, Source};
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::syntax::yaml;
use crate::engine::math::civ4::ruleset::Ruleset;

const HEADER: &str = "# Imported by oddsbook. Fights follow the rules of Beyond the Sword 3.19, with these figures.\n";

/// An import gives the ruleset, the file to write it to, and the report for the user.
pub(crate) struct Imported {
    pub ruleset: Arc<Ruleset>,
    pub yaml: String,
    pub report: String,
}

pub(crate) fn ruleset(layers: &[Layer], remarks: &Remarks) -> Checked<Imported> {
    let files = Files::find(layers, remarks)?;
    let left_out = OmissionLog::new(remarks);
    let lowest_layer = layers.first().map_or(Place::Nowhere, |layer| Place::file(&layer.folder));
    let game = Game::read(&files, &lowest_layer, &left_out)?;
    let Converted { sections, absent } =
        Conversion { game: &game, left_out: &left_out }.run(&*ruleset::bts()?, remarks)?;
    unread::add_all(&left_out, &game, &files, layers, &absent, remarks)?;
    let omissions = left_out.finish();

    let mut tree = Entry::new();
    put(&mut tree, "name", layers.last().map(Layer::name));
    put(&mut tree, "before_bts", game.is_before_bts());
    let relevant = omissions.iter().filter(|omission| omission.relevance != Relevance::None);
    put(&mut tree, "left_out", relevant.map(|omission| omission.name.as_str()).collect::<Vec<_>>());
    tree.extend(sections);
    let yaml = format!("{HEADER}{}", yaml::write(&tree)?);

    // What is written must open again. Its notes can wait until it has a file to point to.
    let source = Source::new("(the imported ruleset)", yaml.clone());
    let ruleset = ruleset::parse(&source, &Remarks::default())?;
    let report = report::text(&source, &ruleset, &game, &absent, &omissions)?;
    Ok(Imported { ruleset, yaml, report })
}
