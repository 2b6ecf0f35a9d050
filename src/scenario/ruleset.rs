//! Civ4 rulesets: YAML files that stand alone or change the one they extend.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use strum::VariantArray;

use super::civ4::look_up;
use super::values::{self, id_of};
use crate::civ4::abilities::{Abilities, Bonus, Flag, Special, Stat};
use crate::civ4::ruleset::{Catalogue, Constant, Domain, Ground, Named, Ruleset};
use crate::fault::{Checked, Error, Remarks, Source, Together, all};
use crate::limits::{NESTING, PERCENT, RULESET_BYTES, STRENGTH};
use crate::read::{Entry, Fields, Node, content, fold, text, yaml};

const SECTIONS: [&str; 10] = [
    "eras",
    "combat_classes",
    "terrains",
    "features",
    "culture_levels",
    "buildings",
    "handicaps",
    "traits",
    "promotions",
    "units",
];

pub(crate) fn bts_source() -> Arc<Source> {
    Source::new("bts.yaml", include_str!("../../rulesets/bts.yaml"))
}

pub(crate) fn bts() -> Checked<Arc<Ruleset>> {
    static BTS: OnceLock<Checked<Arc<Ruleset>>> = OnceLock::new();
    BTS.get_or_init(|| parse(&bts_source(), Path::new(""), &[], &Remarks::default())).clone()
}

/// The ruleset files of one run, each read once.
#[derive(Default)]
pub(crate) struct Rulesets(Mutex<BTreeMap<PathBuf, Checked<Arc<Ruleset>>>>);

impl Rulesets {
    /// `name` is `bts` or a path from `folder`.
    pub fn get(&self, name: &Node, folder: &Path, remarks: &Remarks) -> Checked<Arc<Ruleset>> {
        let path = folder.join(name.text()?);
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(path).or_insert_with(|| open(name, folder, &[], remarks)).clone()
    }
}

fn open(name: &Node, folder: &Path, extended_by: &[PathBuf], remarks: &Remarks) -> Checked<Arc<Ruleset>> {
    let given = name.text()?;
    if fold(given) == "bts" {
        return bts();
    }
    let path = content::as_stored(&folder.join(given.replace('\\', "/")));
    let real = path.canonicalize().ok().filter(|real| real.is_file()).ok_or_else(|| {
        name.fault(format!("there is no ruleset at {}", path.display()))
            .help("write `bts`, or the path of a ruleset file from this file's folder")
    })?;
    if extended_by.contains(&real) || extended_by.len() >= NESTING {
        let cause = if extended_by.contains(&real) {
            "this ruleset ends up extending itself"
        } else {
            "too many rulesets extend each other"
        };
        return Err(name.fault(cause).help("let the chain end with `extends: bts`").into());
    }
    parse(
        &text::open(&path, RULESET_BYTES)?,
        path.parent().unwrap_or(folder),
        &[extended_by, &[real]].concat(),
        remarks,
    )
}

pub(crate) fn parse(
    source: &Arc<Source>,
    folder: &Path,
    extended_by: &[PathBuf],
    remarks: &Remarks,
) -> Checked<Arc<Ruleset>> {
    let root = yaml::parse(source, RULESET_BYTES)?;
    let file = root.fields()?;
    let keys = file.only(["name", "extends", "left_out", "constants"].into_iter().chain(SECTIONS));
    let (_, base) = (keys, file.read("extends", |name| open(name, folder, extended_by, remarks))).together()?;
    let mut ruleset = base.as_deref().cloned().unwrap_or_default();
    let file_name = Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    ruleset.names = file.read("name", values::names)?.unwrap_or_else(|| vec![(String::new(), file_name)]).into();
    file.set("left_out", &mut ruleset.left_out, |list| {
        all(list.items().iter().map(|item| Ok(item.text()?.to_owned())))
    })?;
    if base.is_none() {
        let given = file
            .need("constants")
            .and_then(|node| all(Constant::VARIANTS.iter().map(|&constant| node.fields()?.need(constant.into()))));
        given.map_err(|_| {
            root.fault("a ruleset that extends no other needs all the `constants`")
                .help("start the file with `extends: bts`")
        })?;
    }
    let sections = File { fields: file, remarks };
    (constants(file, &mut ruleset), ground(sections, &mut ruleset), army(sections, &mut ruleset)).together()?;
    Ok(Arc::new(ruleset))
}

/// In hundredths.
fn strength(node: &Node, least: i64) -> Checked<i64> {
    Ok(100 * node.whole(least..=STRENGTH, "a unit's strength")?)
}

fn percent(node: &Node) -> Checked<i64> {
    node.without_percent().whole(-PERCENT..=PERCENT, "a percentage")
}

pub(crate) fn range_of(constant: Constant) -> RangeInclusive<i64> {
    match constant {
        Constant::CombatDamage | Constant::MaxCityDefenceDamage => 1..=100,
        Constant::CombatDieSides => 2..=1_000_000,
        Constant::MaxFortifyTurns | Constant::FortifyModifierPerTurn | Constant::CollateralCombatDamage => 0..=100,
        Constant::AnimalMaxXpValue | Constant::BarbarianMaxXpValue | Constant::MaxExperiencePerCombat => {
            0..=i32::MAX.into()
        }
        _ => -PERCENT..=PERCENT,
    }
}

/// A fight holds these within their range, whatever a unit has.
fn note_clamped(fields: Fields<'_>, abilities: &Abilities, remarks: &Remarks) {
    let ranges = [
        (Stat::Withdrawal, 0..=100),
        (Stat::CombatLimit, 0..=100),
        (Stat::CollateralLimit, 0..=100),
        (Stat::FirstStrikes, 0..=PERCENT),
        (Stat::ChanceFirstStrikes, 0..=PERCENT),
    ];
    for (stat, range) in ranges {
        let (name, held): (&str, i64) = (stat.into(), abilities[stat].clamp(*range.start(), *range.end()));
        if let Some(node) = fields.get(name).filter(|_| held != abilities[stat]) {
            remarks.note(node.fault(format!("in a fight this `{name}` counts as {held}")));
        }
    }
}

fn constants(file: Fields<'_>, ruleset: &mut Ruleset) -> Checked<()> {
    let Some(fields) = file.read("constants", Node::fields)? else { return Ok(()) };
    let one = |&constant: &Constant| {
        fields.set(constant.into(), &mut ruleset.constants[constant as usize], |node| {
            node.without_percent().whole(range_of(constant), constant.into())
        })
    };
    (fields.only(Constant::VARIANTS.iter().map(Into::into)), all(Constant::VARIANTS.iter().map(one)))
        .together()
        .map(drop)
}

/// A misspelt id would add an entry, and silently leave the one that was meant as it is.
fn new_id<T: Default>(entry: &Entry, inherited: &Catalogue<T>, remarks: &Remarks) -> Checked<String> {
    let id = id_of(&entry.name, &entry.place)?;
    if entry.value.fields()?.get("name").is_none()
        && let Some(known) = inherited.all().iter().find(|known| strsim::damerau_levenshtein(&known.id, &id) <= 1)
    {
        remarks.warn(
            entry
                .place
                .fault(format!("this adds `{id}`, and leaves `{}` as it is", known.id))
                .help("correct the id, or give the new entry a `name`"),
        );
    }
    Ok(id)
}

/// A ruleset file's sections.
#[derive(Clone, Copy)]
struct File<'a> {
    fields: Fields<'a>,
    remarks: &'a Remarks,
}

/// Reads each entry of a section over the entry of that id, if there is one.
fn section<T: Default + Clone>(
    file: File<'_>,
    name: &str,
    catalogue: &mut Catalogue<T>,
    keys: &[&str],
    read: impl Fn(Fields<'_>, &mut Named<T>) -> Checked<()>,
) -> Checked<()> {
    let Some(entries) = file.fields.read(name, Node::fields)? else { return Ok(()) };
    let inherited = catalogue.clone();
    let one = |entry: &Entry| {
        let id = match look_up(&inherited, &entry.name) {
            Some(position) => inherited.all()[position].id.clone(),
            None => new_id(entry, &inherited, file.remarks)?,
        };
        let (fields, target) = (entry.value.fields()?, catalogue.entry(&id));
        let names = fields.read("name", values::names).map(|names| match names {
            Some(names) => target.names = names.into(),
            None if target.names.is_empty() => target.names = [(String::new(), entry.name.clone())].into(),
            None => {}
        });
        (fields.only(keys.iter().copied().chain(["name"])), names, read(fields, target)).together()
    };
    all(entries.entries.iter().map(one)).map(drop)
}

fn ground(file: File<'_>, ruleset: &mut Ruleset) -> Checked<()> {
    let defended = |fields: Fields<'_>, Named { data, .. }: &mut Named<Ground>| {
        (fields.set("defence", &mut data.defence, percent), fields.set("water", &mut data.water, Node::flag))
            .together()
            .map(drop)
    };
    let percents = |fields: Fields<'_>, keys: &[&str], targets: &mut [&mut i64]| {
        all(keys.iter().zip(targets).map(|(key, target)| fields.set(key, *target, percent))).map(drop)
    };
    let building = ["defence", "bombard_defence", "all_city_defence"];
    let handicap = ["animal_vs_human", "barbarian_vs_human", "animal_vs_ai", "barbarian_vs_ai"];
    all([
        section(file, "eras", &mut ruleset.eras, &[], |_, _| Ok(())),
        section(file, "combat_classes", &mut ruleset.combat_classes, &[], |_, _| Ok(())),
        section(file, "terrains", &mut ruleset.terrains, &["defence", "water"], defended),
        section(file, "features", &mut ruleset.features, &["defence"], defended),
        section(file, "culture_levels", &mut ruleset.culture_levels, &["defence"], defended),
        section(file, "buildings", &mut ruleset.buildings, &building, |fields, Named { data, .. }| {
            percents(fields, &building, &mut [&mut data.defence, &mut data.bombard_defence, &mut data.all_city_defence])
        }),
        section(file, "handicaps", &mut ruleset.handicaps, &handicap, |fields, Named { data, .. }| {
            percents(
                fields,
                &handicap,
                &mut [
                    &mut data.animal_vs_human,
                    &mut data.barbarian_vs_human,
                    &mut data.animal_vs_ai,
                    &mut data.barbarian_vs_ai,
                ],
            )
        }),
    ])
    .map(drop)
}

/// The ids of one sort that entries may refer to, by their folded form.
struct Ids {
    what: &'static str,
    known: BTreeMap<String, String>,
}

impl Ids {
    fn new(what: &'static str, ids: impl IntoIterator<Item = String>) -> Self {
        Self { what, known: ids.into_iter().map(|id| (fold(&id), id)).collect() }
    }

    fn one(&self, node: &Node) -> Checked<String> {
        let name = node.text()?;
        let unknown = || node.fault(format!("unknown {} `{name}`", self.what)).suggest(name, self.known.values());
        Ok(self.known.get(&fold(name)).ok_or_else(unknown)?.clone())
    }

    fn list(&self, node: &Node) -> Checked<Vec<String>> {
        all(node.items().iter().map(|item| self.one(item)))
    }
}

struct Vocabulary {
    combat_classes: Ids,
    unit_classes: Ids,
    domains: Ids,
    terrains: Ids,
    features: Ids,
    promotions: Ids,
    eras: Ids,
}

impl Vocabulary {
    /// Promotions and units may refer to ones further down, so the file's own are gathered first.
    fn of(file: Fields<'_>, ruleset: &Ruleset) -> Self {
        fn ids<T: Default>(catalogue: &Catalogue<T>) -> impl Iterator<Item = String> {
            catalogue.all().iter().map(|entry| entry.id.clone())
        }
        let entries = |section| {
            file.get(section).and_then(|node| node.fields().ok()).map_or(&[][..], |fields| fields.entries).iter()
        };
        let new_promotions = entries("promotions").filter_map(|entry| id_of(&entry.name, &entry.place).ok());
        let new_classes = entries("units").filter_map(|entry| {
            let class = entry.value.fields().ok()?.get("unit_class").and_then(|class| class.text().ok());
            id_of(class.unwrap_or(&entry.name), &entry.place).ok()
        });
        Self {
            combat_classes: Ids::new("combat class", ids(&ruleset.combat_classes)),
            unit_classes: Ids::new(
                "unit class",
                new_classes.chain(ruleset.units.all().iter().map(|unit| unit.data.unit_class.clone())),
            ),
            domains: Ids::new("domain", Domain::VARIANTS.iter().map(|domain| <&str>::from(domain).to_owned())),
            terrains: Ids::new("terrain", ids(&ruleset.terrains)),
            features: Ids::new("feature", ids(&ruleset.features)),
            promotions: Ids::new("promotion", new_promotions.chain(ids(&ruleset.promotions))),
            eras: Ids::new("era", ids(&ruleset.eras)),
        }
    }

    fn abilities(&self, fields: Fields<'_>, abilities: &mut Abilities) -> Checked<()> {
        let stats = all(Stat::VARIANTS.iter().map(|&stat| fields.set(stat.into(), &mut abilities[stat], percent)));
        let flags = all(Flag::VARIANTS
            .iter()
            .map(|&flag| fields.read(flag.into(), |node| node.flag().map(|value| abilities.set(flag, value)))));
        let bonuses = all(Bonus::VARIANTS.iter().zip(&mut abilities.bonuses).map(|(&bonus, percents)| {
            let ids = match bonus {
                Bonus::VsCombatClass => &self.combat_classes,
                Bonus::AttackVsUnitClass | Bonus::DefenceVsUnitClass | Bonus::Flanking => &self.unit_classes,
                Bonus::VsDomain => &self.domains,
                Bonus::TerrainAttack | Bonus::TerrainDefence => &self.terrains,
                Bonus::FeatureAttack | Bonus::FeatureDefence => &self.features,
            };
            let entries = fields.read(bonus.into(), Node::fields)?.map_or(&[][..], |given| given.entries);
            percents
                .extend(all(entries.iter().map(|entry| (ids.one(&entry.key()), percent(&entry.value)).together()))?);
            percents.retain(|_, percent| *percent != 0);
            Ok::<(), Error>(())
        }));
        let specials = all(Special::VARIANTS.iter().zip(&mut abilities.specials).map(|(&special, classes)| {
            let by_unit = matches!(special, Special::TargetsUnitClass | Special::DefendsFirstVsUnitClass);
            fields.set(special.into(), classes, |node| {
                if by_unit { &self.unit_classes } else { &self.combat_classes }.list(node)
            })
        }));
        (stats, flags, bonuses, specials).together().map(drop)
    }
}

fn army(file: File<'_>, ruleset: &mut Ruleset) -> Checked<()> {
    let words = Vocabulary::of(file.fields, ruleset);
    let with_abilities = |own: &[&'static str]| -> Vec<&str> {
        let numbers = Stat::VARIANTS.iter().map(Into::into).chain(Bonus::VARIANTS.iter().map(Into::into));
        own.iter()
            .copied()
            .chain(numbers)
            .chain(Flag::VARIANTS.iter().map(Into::into))
            .chain(Special::VARIANTS.iter().map(Into::into))
            .collect()
    };
    let (promotions, classes) =
        (|node: &Node| words.promotions.list(node), |node: &Node| words.combat_classes.list(node));
    let traits = section(
        file,
        "traits",
        &mut ruleset.traits,
        &["free_promotions", "combat_classes"],
        |fields, Named { data, .. }| {
            all([
                fields.set("free_promotions", &mut data.free_promotions, promotions),
                fields.set("combat_classes", &mut data.combat_classes, classes),
            ])
            .map(drop)
        },
    );
    let keys = with_abilities(&["requires", "requires_one_of", "combat_classes"]);
    let promoted = section(file, "promotions", &mut ruleset.promotions, &keys, |fields, Named { data, .. }| {
        all([
            fields.set("requires", &mut data.requires, promotions),
            fields.set("requires_one_of", &mut data.requires_one_of, promotions),
            fields.set("combat_classes", &mut data.combat_classes, classes),
            words.abilities(fields, &mut data.abilities),
        ])
        .map(drop)
    });
    let keys = with_abilities(&[
        "strength",
        "defence_strength",
        "domain",
        "unit_class",
        "combat_class",
        "era",
        "unique",
        "free_promotions",
    ]);
    let units = section(file, "units", &mut ruleset.units, &keys, |fields, Named { id, data, .. }| {
        if data.unit_class.is_empty() {
            data.unit_class.clone_from(id);
        }
        all([
            fields.set("defence_strength", &mut data.defence_strength, |node| strength(node, 1).map(Some)),
            // A unit that only defends needs no other strength.
            fields.set("strength", &mut data.strength, |node| strength(node, data.defence_strength.map_or(1, |_| 0))),
            fields.set("domain", &mut data.domain, |node| node.choice("domain")),
            fields.set("unit_class", &mut data.unit_class, |node| words.unit_classes.one(node)),
            fields.set("combat_class", &mut data.combat_class, |node| words.combat_classes.one(node)),
            fields.set("era", &mut data.era, |node| words.eras.one(node)),
            fields.set("unique", &mut data.unique, Node::flag),
            fields.set("free_promotions", &mut data.free_promotions, promotions),
            words.abilities(fields, &mut data.abilities),
        ])?;
        note_clamped(fields, &data.abilities, file.remarks);
        if data.strength_in_defence() == 0 && data.domain != Domain::Air {
            let fault = fields.place.fault(format!("`{id}` is a new unit, but has no `strength`"));
            return Err(fault.help("add one, or check the id against `oddsbook list units`").into());
        }
        Ok(())
    });
    (traits, promoted, units).together().map(drop)
}
