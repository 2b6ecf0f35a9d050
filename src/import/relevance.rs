//! This module judges how much something that an import leaves out may matter to a fight. A mod's own tags are judged
//! by their names.

/// The relevance says how much something that an import leaves out may matter to a fight. The report is sorted by it,
/// and the most relevant comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relevance {
    /// The mod may fight by other rules altogether.
    ChangesRules,
    /// It is known to belong to a fight.
    Certain,
    /// Its name hints at combat.
    Likely,
    /// Its name tells nothing, but it stands on something that takes part in fights.
    Possible,
    None,
}

const OF_COMBAT: [&str; 15] = [
    "armor",
    "attack",
    "bombard",
    "collateral",
    "combat",
    "damage",
    "defen",
    "flank",
    "fortif",
    "intercept",
    "promot",
    "siege",
    "strength",
    "strike",
    "withdr",
];

/// These rule a fight out even beside a word of combat, as in `iWarmingDefense` or `AttackSound`.
const NEVER_OF_COMBAT: [&str; 10] =
    ["animation", "art", "audio", "button", "espionage", "graphic", "icon", "pedia", "sound", "warming"];

/// These speak of the economy, or of what it takes to build something.
const OF_PEACE: [&str; 17] = [
    "ai",
    "civic",
    "commerce",
    "flavor",
    "growth",
    "happiness",
    "hurry",
    "obsolete",
    "prereq",
    "production",
    "religion",
    "specialist",
    "tech",
    "trade",
    "upkeep",
    "work",
    "yield",
];

/// Returns `i`, `ai` and `weight` for `iAIWeight`, and splits `MAX_HIT_POINTS` as well.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let mut spaced = String::new();
    for (at, letter) in letters.iter().enumerate() {
        let is_lower = |at: usize| letters.get(at).is_some_and(|letter| letter.is_lowercase());
        if letter.is_uppercase() && at > 0 && (is_lower(at - 1) || is_lower(at + 1)) {
            spaced.push('_');
        }
        spaced.extend(letter.to_lowercase());
    }
    spaced.split('_').map(str::to_owned).collect()
}

impl Relevance {
    /// Judges a tag or a constant that the unmodded game does not have.
    pub(super) fn of_name(name: &str, is_on_a_combatant: bool) -> Self {
        let words = words(name);
        let has_one_of = |list: &[&str]| {
            words
                .iter()
                .any(|word| list.contains(&word.strip_suffix('s').unwrap_or(word)) || list.contains(&word.as_str()))
        };
        let lower_case = name.to_lowercase();
        if has_one_of(&NEVER_OF_COMBAT) {
            Self::None
        } else if OF_COMBAT.iter().any(|hint| lower_case.contains(hint)) {
            Self::Likely
        } else if is_on_a_combatant && !has_one_of(&OF_PEACE) {
            Self::Possible
        } else {
            Self::None
        }
    }
}
