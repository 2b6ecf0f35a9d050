//! Conquest's maps, which refer to territories and continents by name.

use super::draft::{Draft, Territory};
use super::lines::{Piece, Sections};
use crate::engine::fault::{Checked, Together, all};

pub(super) const TERRITORIES: &str = "territories";

/// Returns a name in the form in which it is compared: in lower case, and with single plain spaces.
fn comparable(name: Piece<'_>) -> String {
    Vec::from_iter(name.text.split_whitespace()).join(" ").to_lowercase()
}

/// The names of a map's territories or of its continents, which its lines refer to in any letter case.
struct Names<'a> {
    names: Vec<Piece<'a>>,
    comparable_names: Vec<String>,
}

impl<'a> Names<'a> {
    /// Takes the name from each of the `lines`, where it stands before the first `separator`.
    fn of(lines: &[Piece<'a>], separator: char) -> Checked<Self> {
        let first_part = |line: &Piece<'a>| line.split(|character| character == separator).first().copied();
        let names: Vec<Piece<'a>> = lines.iter().filter_map(first_part).collect();
        let comparable_names: Vec<String> = names.iter().map(|name| comparable(*name)).collect();
        match (1..names.len()).find(|&at| comparable_names[..at].contains(&comparable_names[at])) {
            Some(again) => names[again]
                .place()
                .fault(format!("`{}` is on the map twice", names[again].text))
                .refuse("give each its own name"),
            None => Ok(Self { names, comparable_names }),
        }
    }

    /// Returns the position of `name`. `cause` starts the fault if there is none.
    fn position(&self, name: Piece<'_>, cause: &str) -> Checked<usize> {
        let wanted = comparable(name);
        let unknown = || {
            let fault = name.place().fault(format!("{cause} `{}`", name.text));
            fault.suggest(name.text, self.names.iter().map(|known| known.text))
        };
        Ok(self.comparable_names.iter().position(|known| *known == wanted).ok_or_else(unknown)?)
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
