//! Which rows or columns of several tables stand for the same thing, and a heading that is true of all of them.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::common::{common, common_label};
use super::{Heading, Identity, Text, word};

/// One row or column of one of several tables whose headings are being matched with each other.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub table: usize,
    pub position: usize,
}

/// A name for each heading, where repeats are numbered so that the first of one table meets the first of another.
fn numbered<T: Copy + Eq + std::hash::Hash>(names: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: HashMap<T, usize> = HashMap::new();
    names.map(|name| (name, *counts.entry(name).and_modify(|count| *count += 1).or_default())).collect()
}

/// For each of the `own` headings, the position of the one among `others` that has the same `name`. `None` unless
/// both have the same names.
pub(crate) fn paired_by(name: fn(&Heading) -> &str, own: &[Heading], others: &[Heading]) -> Option<Vec<usize>> {
    let positions: HashMap<_, usize> = numbered(others.iter().map(name)).into_iter().zip(0..).collect();
    let paired = numbered(own.iter().map(name)).into_iter().map(|name| positions.get(&name).copied());
    paired.collect::<Option<_>>().filter(|_| own.len() == others.len())
}

/// The entries of a scenario that give a unit or a tile in another state from table to table.
fn varying_origins<'a>(tables: &[&'a [Heading]]) -> BTreeSet<&'a str> {
    let mut varying = BTreeSet::new();
    if tables.iter().all(|table| paired_by(Heading::stands_for, tables[0], table).is_some()) {
        return varying;
    }
    let mut first_states: HashMap<&str, &str> = HashMap::new();
    for identity in tables.iter().copied().flatten().filter_map(|heading| heading.identity.as_deref()) {
        if *first_states.entry(&identity.origin).or_insert(&identity.state) != identity.state {
            varying.insert(identity.origin.as_str());
        }
    }
    varying
}

/// The lines in an order that keeps that of each table as far as it can. `before` has, for each line, the later
/// found ones that come directly before it, and `last` those that come before no other.
fn in_order(last: Vec<usize>, mut before: Vec<Vec<usize>>) -> Vec<usize> {
    let (mut reversed, mut waiting) = (Vec::new(), last);
    while let Some(line) = waiting.pop() {
        reversed.push(line);
        waiting.append(&mut before[line]);
    }
    reversed.reverse();
    reversed
}

/// Groups the headings of several `tables` into lines. Headings share a line if they stand for the same thing, or
/// come from one entry of the scenario that a variable changes.
pub(crate) fn matched_lines(tables: &[&[Heading]]) -> Vec<Vec<Member>> {
    let varying = varying_origins(tables);
    let (mut lines, mut by_name): (Vec<Vec<Member>>, HashMap<_, usize>) = (Vec::new(), HashMap::new());
    let (mut before, mut last): (Vec<Vec<usize>>, Vec<usize>) = (Vec::new(), Vec::new());
    for (table, headings) in tables.iter().enumerate() {
        let names = headings.iter().map(|heading| match heading.identity.as_deref() {
            Some(identity) if varying.contains(identity.origin.as_str()) => (true, identity.origin.as_str()),
            _ => (false, heading.stands_for()),
        });
        let mut new_lines = Vec::new();
        for (position, name) in numbered(names).into_iter().enumerate() {
            let line = *by_name.entry(name).or_insert(lines.len());
            if line == lines.len() {
                lines.push(Vec::new());
                before.push(Vec::new());
                new_lines.push(line);
            } else {
                before[line].append(&mut new_lines);
            }
            lines[line].push(Member { table, position });
        }
        last.append(&mut new_lines);
    }
    in_order(last, before).into_iter().map(|line| std::mem::take(&mut lines[line])).collect()
}

fn aside_items(heading: &Heading) -> &[Text] {
    match &heading.aside {
        Some(Text::Joined(items, ", ")) => items,
        aside => aside.as_slice(),
    }
}

/// The marks that the notes of all these headings' tables state, so that no heading needs them.
pub(crate) fn marks_of_all<'a>(headings: impl Iterator<Item = &'a Heading>) -> Vec<Text> {
    // A total that stands among units has no marks to share.
    let mut headings = headings.filter(|heading| heading.identity.is_some());
    let mut marks = headings.next().map_or(Vec::new(), |first| first.shared_marks().to_vec());
    for heading in headings {
        marks.retain(|mark| heading.shared_marks().iter().any(|own| own.says_the_same(mark)));
    }
    marks
}

/// The asides of the `members`, each with the marks that hold for all of them, but that only its own table's notes
/// state. `stated` are those that the joined table's notes state.
fn full_asides(members: &[&Heading], stated: &[Text]) -> Vec<Text> {
    let has = |heading: &Heading, mark: &Text| {
        heading.shared_marks().iter().chain(aside_items(heading)).any(|own| own.says_the_same(mark))
    };
    let is_needed = |mark: &&Text| {
        !stated.iter().any(|known| known.says_the_same(mark)) && members.iter().all(|member| has(member, mark))
    };
    let full = |member: &&Heading| {
        Text::joined(member.shared_marks().iter().filter(is_needed).chain(aside_items(member)).cloned(), ", ")
    };
    members.iter().map(full).collect()
}

/// A heading that is true of all `members` of a line. `stated` is from [`marks_of_all`].
pub(crate) fn common_heading(members: &[&Heading], stated: &[Text]) -> Heading {
    let (first, as_headed) = (members[0], || word("note.as_headed"));
    let labels: Vec<&Text> = members.iter().map(|member| &member.label).collect();
    let has_one_subject = members.iter().all(|member| member.subject == first.subject);
    let has_one_state = members.iter().all(|member| member.stands_for() == first.stands_for());
    // Two rulesets may have two names for one unit.
    let label =
        common_label(&labels).or_else(|| (has_one_state && first.subject.is_some()).then(|| first.label.clone()));
    let identity = first.identity.as_ref().map(|identity| {
        let state = if has_one_state { &identity.state } else { &identity.origin }.clone();
        Arc::new(Identity { state, origin: identity.origin.clone(), shared_marks: stated.to_vec() })
    });
    let asides = full_asides(members, stated);
    // What several routes have in common is no route.
    let routes_differ = first.advance.is_some() && asides.iter().any(|aside| !aside.says_the_same(&asides[0]));
    let has_aside = !routes_differ && asides.iter().any(|aside| *aside != Text::joined([], ", "));
    Heading {
        label: label.unwrap_or_else(as_headed),
        aside: has_aside.then(|| common(&Vec::from_iter(&asides)).unwrap_or_else(as_headed)),
        subject: first.subject.clone().filter(|_| has_one_subject),
        facets: if has_one_subject { first.facets.clone() } else { Vec::new() },
        advance: first.advance.clone().filter(|_| !routes_differ),
        identity,
        ..first.clone()
    }
}
