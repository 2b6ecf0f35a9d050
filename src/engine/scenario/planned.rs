//! One table of a scenario: the keys that every kind takes, around the plan of its own kind.

use crate::engine::fault::{Checked, Fault, Place, Together};
use crate::engine::kinds::{self, Job, Kind, Plan};
use crate::engine::limits::{DIGITS, EXACT_ARMIES};
use crate::engine::settings::risk::rules::refuse_strays;
use crate::engine::settings::{DECIMALS, EXACT, EXTREMES, Game, Request, check_size};
use crate::engine::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::syntax::readers::{Choice, Custom, InContext, TEXT, choice};
use crate::engine::syntax::{Fields, Node, fold};
use crate::engine::table::{Extremes, Refusal, Style, Table, Text, word};

pub(super) const GAME: Key<Choice<Game>> = Key::optional("game", choice("game"), "The game");
/// These may stand on the file too.
pub(super) const STYLE_KEYS: Keys = &[&GAME, &DECIMALS, &EXTREMES, &EXACT];

const KIND: Key<InContext> = Key::required("kind", InContext(|| Shape::Word), "What the table shows");
const ID: Key<Custom<String>> =
    Key::optional("id", Custom(|| Shape::Word, table_id), "Its name in references and file names; by default the kind");
const TITLE: Key<Custom<Text>> = Key::optional("title", TEXT, "Its caption");
const NOTE: Key<Custom<Text>> = Key::optional("note", TEXT, "A note below it");
pub(super) const TABLE_KEYS: Keys = &[&KIND, &ID, &TITLE, &NOTE];

/// A table that has passed its checks.
pub(crate) struct Planned {
    pub id: String,
    pub kind: &'static Kind,
    pub place: Place,
    pub style: Style,
    pub plan: Box<dyn Plan>,
    /// A scenario of this table alone.
    pub alone: Node,
    title: Option<Text>,
    note: Option<Text>,
}

/// An id becomes a file name and an anchor, so it must be harmless as both.
fn table_id(node: &Node) -> Checked<String> {
    let id = node.text()?;
    let is_harmless = |c: char| c.is_alphanumeric() || "-_".contains(c);
    if id.len() > 100 || !id.starts_with(char::is_alphanumeric) || !id.chars().all(is_harmless) {
        let help = "use up to 100 letters, digits, `-` and `_`, starting with a letter or digit";
        return node.fault(format!("`{id}` cannot be an id")).refuse(help);
    }
    Ok(id.to_owned())
}

fn keys_of_all_kinds() -> impl Iterator<Item = &'static str> {
    kinds::ALL.iter().flat_map(|kind| keys::names(kind.keys))
}

fn common_keys() -> impl Iterator<Item = &'static str> {
    keys::names(TABLE_KEYS).chain(keys::names(STYLE_KEYS))
}

fn read_kind(table: Fields<'_>, game: Option<Game>) -> Checked<&'static Kind> {
    let Some(node) = KIND.node(table) else {
        // A misspelt `kind` is better told as that.
        table.only(common_keys().chain(keys_of_all_kinds()))?;
        return table.place.fault("`kind` is missing").refuse("`oddsbook list kinds` shows them all");
    };
    let name = node.text()?;
    let fits = |kind: &Kind| game.is_none_or(|game| kind.game == game);
    let Some(kind) = kinds::ALL.iter().find(|kind| fold(kind.name) == fold(name)) else {
        let names = kinds::ALL.iter().filter(|kind| fits(kind)).map(|kind| kind.name);
        return Err(node.fault(format!("unknown kind `{name}`")).suggest(name, names).into());
    };
    if !fits(kind) {
        let other: &str = kind.game.into();
        let help = format!("write `game: {other}`, or choose another kind");
        return node.fault(format!("`{name}` is a table for `{other}`")).refuse(help);
    }
    Ok(kind)
}

fn check_keys(table: Fields<'_>, kind: &Kind) -> Checked<()> {
    refuse_strays(table)?;
    // `attacker` for `attackers` is a slip all the same.
    let is_own = |name: &str| keys::names(kind.keys).any(|own| own.trim_end_matches('s') == name.trim_end_matches('s'));
    let elsewhere: Vec<&str> = keys_of_all_kinds().filter(|name| !is_own(name)).collect();
    table.only_of_these(common_keys().chain(keys::names(kind.keys)), &elsewhere)
}

fn read_style(request: &Request<'_>) -> Checked<Style> {
    let (decimals, extremes, exact) =
        (request.given_setting(&DECIMALS), request.setting(&EXTREMES), request.setting(&EXACT)).together()?;
    Ok(Style { decimals, extremes, exact })
}

fn alone(request: &Request<'_>, kind: &Kind) -> Node {
    let taken = keys::names(STYLE_KEYS).chain(keys::names(kind.keys));
    let settings = taken.filter_map(|name| Some((name, request.file.get(name)?.clone())));
    Node::map(settings.chain([("tables", Node::list([Node::of(request.table)]))]))
}

/// The notes on how the figures are printed.
fn conventions(table: &Table, style: Style) -> impl Iterator<Item = Text> + use<> {
    let rounding = if table.cells.is_sampled() { "note.rounding.sampled" } else { "note.rounding.exact" };
    let extremes = match style.extremes {
        _ if table.cells.figures().any(|figure| figure.marked) => Some("note.extremes.marked"),
        Extremes::Rounded if table.cells.figures().any(|figure| figure.percent) => Some("note.extremes.rounded"),
        _ => None,
    };
    [word(rounding).about("rounding")].into_iter().chain(extremes.map(|key| word(key).about("extremes")))
}

impl Planned {
    pub(crate) fn check(request: &Request<'_>) -> Checked<Self> {
        let table = request.table;
        let game = request.given_setting(&GAME);
        let kind = read_kind(table, game.clone().ok().flatten());
        let (_, kind) = (game, kind).together()?;
        let known = check_keys(table, kind);
        let plan = match (kind.check)(request) {
            Ok(plan) => check_size(table.place, plan.size()).map(|()| plan),
            Err(error) if known.is_err() => Err(error.without_missing_keys()),
            Err(error) => Err(error),
        };
        let ((), id, title, note, style, plan) =
            (known, ID.given(table), TITLE.given(table), NOTE.given(table), read_style(request), plan).together()?;
        let id = id.unwrap_or_else(|| kind.name.to_owned());
        Ok(Self { id, kind, place: table.place.clone(), style, plan, alone: alone(request, kind), title, note })
    }

    fn explain(&self, refusal: Refusal) -> Fault {
        let (cause, help) = match refusal {
            Refusal::TooMuchWork => (
                "getting every digit of this table right would take minutes, which is past the limit".to_owned(),
                "make it smaller: fewer armies, units or dice, and no exact fractions",
            ),
            Refusal::TooLargeForFractions => (
                format!("exact fractions have a limit of {EXACT_ARMIES} armies on one side"),
                "use fewer armies, or do without fractions: the printed digits are right either way",
            ),
            Refusal::OverlongFigure => {
                (format!("a figure of this table is past the limit of {DIGITS} digits"), "use fewer `decimals`")
            }
        };
        self.place.fault(cause).help(help)
    }

    pub(super) fn compute(&self, job: &Job<'_>) -> Checked<Table> {
        let mut table = self.plan.compute(job).map_err(|refusal| self.explain(refusal))?;
        table.id.clone_from(&self.id);
        table.kind = self.kind.name;
        if let Some(title) = &self.title {
            table.title = title.clone();
        }
        table.notes.splice(..0, self.note.clone());
        table.conventions.extend(conventions(&table, job.style));
        Ok(table)
    }
}
