//! Domination's maps, which refer to territories and continents by number.

use std::collections::BTreeSet;

use super::draft::{Draft, Territory};
use super::lines::{Piece, Sections};
use crate::engine::fault::{Checked, Together, all};

pub(super) const TERRITORIES: &str = "countries";

fn words(line: Piece<'_>) -> Vec<Piece<'_>> {
    line.split(char::is_whitespace)
}

fn number(word: Piece<'_>) -> Checked<usize> {
    word.node().whole(0..=1_000_000, "a number in a map")
}

/// Reads a line of `[countries]` into the territory's number and the territory, as yet without its borders.
fn territory(line: Piece<'_>, continents: usize) -> Checked<(usize, Territory<'_>)> {
    let (own_number, name, continent, at) = match words(line)[..] {
        [own_number, name, continent] => (own_number, name, continent, None),
        [own_number, name, continent, x, y] => (own_number, name, continent, Some([x, y])),
        _ => {
            let fault = line.place().fault("a country has a number, a name, its continent's number, x and y");
            return fault.refuse("write it as in `7 New_Wales 2 140 85`, without a space in the name");
        }
    };
    let (own_number, continent_number) = (number(own_number), number(continent)).together()?;
    if !(1..=continents).contains(&continent_number) {
        let fault = continent.place().fault(format!("there is no continent {continent_number}"));
        return fault.refuse(format!("`[continents]` has {continents}, which count from 1"));
    }
    Ok((own_number, Territory { name, continent: continent_number - 1, at, can_attack: BTreeSet::new() }))
}

/// Reads a line of `[borders]` into the positions of its territories among the countries with these `numbers`.
fn borders(line: Piece<'_>, numbers: &[usize]) -> Checked<Vec<usize>> {
    let position = |word: Piece<'_>| {
        let wanted = number(word)?;
        match numbers.iter().position(|own| *own == wanted) {
            Some(position) => Ok(position),
            None => word
                .place()
                .fault(format!("this border leads nowhere: there is no country {wanted}"))
                .refuse("add it to `[countries]`, or remove this"),
        }
    };
    all(words(line).into_iter().map(position))
}

pub(super) fn read<'a>(sections: &Sections<'a>) -> Checked<Draft<'a>> {
    let continents: Vec<Piece<'a>> = sections.lines("continents")?.iter().map(|line| words(*line)[0]).collect();
    let lines = sections.lines(TERRITORIES)?;
    let numbered = all(lines.iter().map(|line| territory(*line, continents.len())))?;
    let (numbers, mut territories): (Vec<usize>, Vec<Territory<'a>>) = numbered.into_iter().unzip();
    if let Some(again) = (1..numbers.len()).find(|&at| numbers[..at].contains(&numbers[at])) {
        let fault = lines[again].place().fault(format!("two countries have the number {}", numbers[again]));
        return fault.refuse("give each its own");
    }
    if !sections.has("borders") {
        let fault = lines[lines.len() - 1].place().fault("no `[borders]` follow the countries");
        return fault.refuse("the file may be cut off");
    }
    let border_lines = all(sections.lines("borders")?.iter().map(|line| borders(*line, &numbers)))?;
    // Otherwise the countries past the end of a damaged file would pass for ones that cannot attack.
    let has_no_line = |country: &usize| border_lines.iter().all(|positions| positions[0] != *country);
    if let Some(country) = (0..numbers.len()).find(has_no_line) {
        let fault = lines[country].place().fault(format!("`[borders]` has no line for country {}", numbers[country]));
        return fault
            .refuse("the file may be cut off; a country that cannot attack needs a line with its number alone");
    }
    for positions in border_lines {
        territories[positions[0]].can_attack.extend(&positions[1..]);
    }
    let name = sections.lines("")?.iter().find_map(|line| line.text.strip_prefix("name "));
    Ok(Draft { name: name.map(str::trim), continents, territories })
}
