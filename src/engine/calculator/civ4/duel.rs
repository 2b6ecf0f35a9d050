//! The calculator for one fight.

use super::jump::{Reading, next_jump, read};
use super::unit_fields::UnitFields;
use super::{ruleset_of, tile_fields, typed};
use crate::engine::calculator::answer::{Answer, Finding, Meter, figure_of};
use crate::engine::calculator::form::{Control, Form};
use crate::engine::calculator::{Early, PageContext};
use crate::engine::fault::{Checked, Remarks};
use crate::engine::figure::{Figure, Style, trimmed};
use crate::engine::kinds::{Pair, no_fight};
use crate::engine::math::civ4::fight::Fight;
use crate::engine::math::civ4::ruleset::{Domain, Ruleset};
use crate::engine::scenario::CheckedTable;
use crate::engine::table::{Inputs, Table, Text, phrase, word};

const SIDES: [&str; 2] = ["attacker", "defender"];

/// Goes over to two plain strengths, which start as those of the fight so far, or back to units.
fn switch(form: &mut Form<'_>, ruleset: &Ruleset) {
    if form.is_pressed("strengths") {
        let ruleset = form.ruleset();
        let mut case = form.given.clone().with("ruleset", &ruleset);
        // A form sends its empty fields too.
        case.0.retain(|(_, value)| !value.is_empty());
        let pair = form.desk.read(&case, &Remarks::default(), Pair::read).ok();
        let fight = pair.and_then(|pair| {
            pair.setup.combat().fight(&pair.attacker.unit, &pair.defender.unit, &pair.defender.tile).ok()
        });
        let strengths =
            fight.map_or([1000; 2], |fight| [fight.attacker, fight.defender].map(|side| side.strength.to_integer()));
        form.given = Inputs::default().with("ruleset", ruleset);
        SIDES
            .iter()
            .zip(strengths)
            .for_each(|(side, strength)| form.given.set(&format!("{side}.strength"), trimmed(strength, 2)));
    }
    if form.is_pressed("units") && !form.has("attacker.unit") {
        let on_land = ruleset
            .units
            .all()
            .iter()
            .find(|kind| kind.data.domain == Domain::Land && !kind.data.combat_class.is_empty());
        let usual = |id: &str| ruleset.units.get(id).or(on_land).map_or("", |kind| &kind.id).to_owned();
        form.given = Inputs::default().with("attacker.unit", usual("axeman")).with("defender.unit", usual("archer"));
    }
}

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    let ruleset = &ruleset_of(form)?;
    switch(form, ruleset);
    SIDES.iter().for_each(|side| typed::understand(form, &format!("{side}."), ruleset));
    let [attacker, defender] = SIDES.map(|side| UnitFields::new(form, &format!("{side}."), ruleset));
    let are_made_up = attacker.is_made_up(form) && defender.is_made_up(form);
    let (action, label) = if are_made_up { ("units", "field.by_units") } else { ("strengths", "field.by_strengths") };
    form.button(action, &word(label), "");
    let is_plain =
        are_made_up && form.given.0.iter().all(|(name, _)| !name.starts_with("tile.") && !name.ends_with(".barbarian"));
    for (side, own, other) in [("attacker", &attacker, &defender), ("defender", &defender, &attacker)] {
        form.group(Control::Fieldset, side, &word(format!("axis.{side}")), |form| {
            own.identity(form);
            if !is_plain || form.has(&format!("{side}.hp")) {
                own.hit_points(form);
            }
            if side == "defender" {
                own.fortification(form);
            }
            own.promotions(form);
            if !is_plain {
                form.group(Control::Fold, &format!("{side}.more"), &word("field.more"), |form| {
                    own.owner(form, other.is_barbarian(form))
                });
            }
        });
    }
    if is_plain {
        ["model", "first_strike_odds"].into_iter().for_each(|name| form.carry(name));
        form.hint(&word("field.strengths_hint"));
    } else {
        let is_at_sea = defender.unit.as_ref().is_some_and(|unit| unit.data().domain == Domain::Sea);
        tile_fields::tile(form, ruleset, is_at_sea, attacker.is_barbarian(form) || defender.is_barbarian(form));
    }
    Ok(())
}

fn meters(fight: &Fight) -> Finding {
    let sides = [
        ("calculator.attacker_hp", fight.attacker.hp, Reading::AttackerHp),
        ("calculator.defender_hp", fight.defender.hp, Reading::DefenderHp),
    ];
    let whole = Style { decimals: Some(0), ..Style::default() };
    let meter =
        |(label, before, reading)| Some(Meter { label: word(label), before, after: read(fight, reading, whole)? });
    Finding::Meters(sides.into_iter().filter_map(meter).collect())
}

fn facts(working: &Table) -> Finding {
    let is_possible = |row: &&str| {
        working.row(row).and_then(|row| working.cells.get(row, 0)).is_some_and(|chance| chance.value > 0.0)
    };
    let strengths = ["attacker_strength", "defender_strength"].into_iter().filter_map(|row| figure_of(working, row));
    let mut facts = vec![(word("calculator.fact.strengths"), phrase("battle.left", strengths))];
    let rows = ["displayed"].into_iter().chain(["withdraw", "loss"].into_iter().filter(is_possible));
    facts.extend(rows.filter_map(|row| Some((word(format!("calculator.fact.{row}")), figure_of(working, row)?))));
    Finding::Facts(facts)
}

/// The promotions that would help `side` most, of those that help at all. `now` is its own chance.
fn best_promotions(desk: &PageContext<'_>, inputs: &Inputs, side: &str, now: f64) -> Option<Table> {
    const SHOWN: usize = 3;
    let other = if side == "attacker" { "defender" } else { "attacker" };
    let mut asked = inputs.clone().without(other).with("picks", 1).with("top", SHOWN);
    asked.nest(&format!("{other}s"), inputs.under(other));
    let table = desk.aside("promotions", &asked)?;
    let helping: Vec<usize> = (0..table.rows.len())
        .filter(|&row| table.cells.get(row, 0).is_some_and(|chance| chance.value > now + 1e-9))
        .collect();
    Some(table.with_rows(helping))
}

fn promotion_advice(desk: &PageContext<'_>, inputs: &Inputs, side: &str, now: f64) -> Option<Finding> {
    let table = best_promotions(desk, inputs, side, now)?;
    let title = word(format!("calculator.promote_{side}"));
    let Some(best) = table.rows.first() else {
        return Some(Finding::Advice { title, text: word("calculator.no_promotion"), link: None });
    };
    let entry =
        |row: usize| Some(phrase("aside", [table.rows[row].label.clone(), Text::Figure(table.cells.get(row, 0)?)]));
    let text =
        phrase(format!("calculator.promotions_{side}"), [Text::joined((0..table.rows.len()).filter_map(entry), ", ")]);
    let name = format!("{side}.promotions");
    let promoted = inputs.clone().with(&name, format!("{},{}", inputs.get(&name), best.key).trim_start_matches(','));
    Some(Finding::Advice {
        title,
        text,
        link: Some((phrase("calculator.take", [best.label.clone()]), promoted.query())),
    })
}

pub(super) fn answer(desk: &PageContext<'_>, planned: &CheckedTable, inputs: &Inputs, _: Early<'_>) -> Checked<Answer> {
    let pair = desk.read(inputs, &Remarks::default(), Pair::read)?;
    let fight = match pair.setup.combat().fight(&pair.attacker.unit, &pair.defender.unit, &pair.defender.tile) {
        Ok(fight) => fight,
        Err(reason) => return Ok(Answer::new(None, None, no_fight(reason))),
    };
    let working = desk.compute(planned)?;
    let success: Option<Figure> = read(&fight, Reading::Success, planned.style());
    let meaning = match fight.limit_hp {
        0 => word("calculator.kills"),
        limit => phrase("calculator.reaches_limit", [Text::number(limit)]),
    };
    let mut answer = Answer::new(success, success.map(Text::Figure), meaning);
    answer.findings.extend([facts(&working), meters(&fight)]);
    if let Some(outcomes) = desk.aside("outcomes", inputs) {
        let outcomes = Table {
            title: word("calculator.outcomes"),
            notes: vec![word("note.outcomes")],
            conventions: Vec::new(),
            ..outcomes
        };
        answer.findings.push(Finding::Html(desk.chart(&outcomes, "endings")?));
    }
    let jump = next_jump(&pair, &fight, planned.style());
    answer.findings.extend(jump.map(|text| Finding::Advice { title: word("calculator.jump"), text, link: None }));
    let now = success.map_or(0.0, |chance| chance.value);
    answer.findings.extend(promotion_advice(desk, inputs, "attacker", now));
    answer.findings.extend(promotion_advice(desk, inputs, "defender", 1.0 - now));
    answer.findings.push(Finding::Html(desk.table(&working, "table")?));
    Ok(answer)
}
