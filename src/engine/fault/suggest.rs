//! Finds the name that was meant.

/// Returns the name that `given` is most likely a slip for: a few letters off, or with a word too few or too many.
pub(crate) fn closest<'a>(given: &str, known: &[&'a str]) -> Option<&'a str> {
    const LEAST_LIKENESS: f64 = 0.55;
    const LIKENESS_OF_A_PART: f64 = 0.6;
    let given = given.chars().take(80).collect::<String>().to_lowercase();
    let most_slips = (given.chars().count() / 3).clamp(1, 3);
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let likeness = strsim::normalized_damerau_levenshtein(&given, &name);
        if is_part_of(&given, &name) || is_part_of(&name, &given) {
            return Some(likeness.max(LIKENESS_OF_A_PART));
        }
        let is_near = likeness >= LEAST_LIKENESS && strsim::damerau_levenshtein(&given, &name) <= most_slips;
        is_near.then_some(likeness)
    };
    let rated = known.iter().rev().filter_map(|name| Some((likeness(name)?, *name)));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// Whether a word of `whole` starts with `part`, as in `long` for `longbowman`. Three letters must be a whole word.
fn is_part_of(part: &str, whole: &str) -> bool {
    let is_break = |c: char| !c.is_alphanumeric();
    whole.match_indices(part).any(|(at, _)| {
        let starts_word = at == 0 || whole[..at].ends_with(is_break);
        let ends_word = whole[at + part.len()..].chars().next().is_none_or(is_break);
        starts_word && part.len() >= if ends_word { 3 } else { 4 }
    })
}
