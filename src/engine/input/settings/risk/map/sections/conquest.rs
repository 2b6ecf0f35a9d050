//! Conquest's maps, which refer to territories and continents by name.

use super::draft::{Draft, Territory};
use super::lines::{Piece, Sections};
use crate::engine::fault::{Checked, Together, all};

pub(super) const TERRITORIES: &str = "territories";

/// The names of a map's territories or of its continents, which its lines refer to in any letter case.
struct Names<'a> {
    names: Vec<Piece<'a>>,
    lower_case: Vec<String>,
}

impl<'a> Names<'a> {
    /// Takes the name from each of the `lines`, where it stands before the first `separator`.
    fn of(lines: &[Piece<'a>], separator: char) -> Checked<Self> {
        let first_part = |line: &Piece<'a>| line.split(|character| character == separator).first().copied();
        let names: Vec<Piece<'a>> = lines.iter().filter_map(first_part).collect();
        let lower_case: Vec<String> = names.iter().map(|name| name.text.to_lowercase()).collect();
        match (1..names.len()).find(|&at| lower_case[..at].contains(&lower_case[at])) {
            Some(again) => names[again]
                .place()
                .fault(format!("`{}` is on the map twice", names[again].text))
                .refuse("give each its own name"),
            None => Ok(Self { names, lower_case }),
        }
    }

    /// Returns the position of `name`. `cause` starts the fault if there is none.
    fn position(&self, name: Piece<'_>, cause: &str) -> Checked<usize> {
        let wanted = name.text.to_lowercase();
        let unknown = || {
            let fault = name.place().fault(format!("{cause} `{}`", name.text));
            fault.suggest(name.text, self.names.iter().map(|known| known.text))
        };
        Ok(self.lower_case.iter().position(|known| *known == wanted).ok_or_else(unknown)?)
    }
}

fn territory<'a>(line: Piece<'a>, territories: &Names<'_>, continents: &Names<'_>) -> Checked<Territory<'a>> {
    let [name, x, y, continent, ref neighbours @ ..] = line.split(|character| character == ',')[..] else {
        let fault = line.place().fault("a territory has a name, x, y, its continent, and those that it can attack");
        return fault.refuse("write it as in `Moor,140,85,West,Harbour,Cape`");
    };
    let neighbour = |name: &Piece<'_>| territories.position(*name, "this border leads nowhere: there is no territory");
    let (continent, can_attack) =
        (continents.position(continent, "unknown continent"), all(neighbours.iter().map(neighbour))).together()?;
    Ok(Territory { name, continent, at: Some([x, y]), can_attack: can_attack.into_iter().collect() })
}

pub(super) fn read<'a>(sections: &Sections<'a>) -> Checked<Draft<'a>> {
    let lines = sections.lines(TERRITORIES)?;
    let (continents, names) = (Names::of(sections.lines("continents")?, '='), Names::of(lines, ',')).together()?;
    let territories = all(lines.iter().map(|line| territory(*line, &names, &continents)))?;
    Ok(Draft { name: None, continents: continents.names, territories })
}
