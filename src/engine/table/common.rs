//! What several texts have in common, for a table that is joined from several.

use super::{Text, phrase};

/// Stands for what differs.
pub(super) fn gap() -> Text {
    Text::plain("…")
}

/// For each blank of phrases that have one key, what they have in common there. `None` if their keys differ.
fn common_blanks(texts: &[&Text]) -> Option<Vec<Option<Text>>> {
    let Text::Phrase(key, own) = texts[0] else { return None };
    let mut blanks = Vec::new();
    for at in 0..own.len() {
        let filling = |text: &&'_ Text| match text {
            Text::Phrase(other, parts) if other == key => parts.get(at).cloned(),
            _ => None,
        };
        let fillings: Vec<Text> = texts.iter().map(filling).collect::<Option<_>>()?;
        blanks.push(common(&Vec::from_iter(&fillings)));
    }
    Some(blanks).filter(|blanks| !blanks.is_empty())
}

/// The phrase that all `texts` are, with gaps in the blanks that differ, if `is_enough` of the blanks are left.
fn common_phrase(texts: &[&Text], is_enough: fn(&[Option<Text>]) -> bool) -> Option<Text> {
    let Text::Phrase(key, _) = texts[0] else { return None };
    let blanks = common_blanks(texts).filter(|blanks| is_enough(blanks))?;
    Some(Text::Phrase(key.clone(), blanks.into_iter().map(|blank| blank.unwrap_or_else(gap)).collect()))
}

/// The same as [`common`] for the items of a list, which may start with what differs, as in `… × Archer`.
fn common_item(items: &[&Text]) -> Option<Text> {
    common(items).or_else(|| common_phrase(items, |blanks| blanks.iter().any(Option::is_some)))
}

/// The items of the first list that all others have too, in the same order, with a gap wherever one has more.
fn common_subsequence(lists: &[&[Text]]) -> Vec<Option<Text>> {
    let (mut items, mut rests) = (Vec::new(), lists.to_vec());
    for wanted in lists[0] {
        let find = |rest: &&[Text]| {
            let is_of_one_matter = |item: &Text| wanted.topic().is_some() && item.topic() == wanted.topic();
            rest.iter().position(|item| item.says_the_same(wanted)).or_else(|| rest.iter().position(is_of_one_matter))
        };
        let Some(found) = rests.iter().map(find).collect::<Option<Vec<usize>>>() else { continue };
        let counterparts: Vec<&Text> = rests.iter().zip(&found).map(|(rest, at)| &rest[*at]).collect();
        let Some(item) = common_item(&counterparts) else { continue };
        if found.iter().any(|at| *at > 0) {
            items.push(None);
        }
        items.push(Some(item));
        rests.iter_mut().zip(found).for_each(|(rest, at)| *rest = &rest[at + 1..]);
    }
    if rests.iter().any(|rest| !rest.is_empty()) {
        items.push(None);
    }
    items
}

/// Lists of one length are compared place by place, since the place of a number is part of what it says.
fn common_list(lists: &[&[Text]], between: &'static str) -> Option<Text> {
    let items: Vec<Option<Text>> = if lists.iter().all(|list| list.len() == lists[0].len()) {
        (0..lists[0].len()).map(|at| common_item(&Vec::from_iter(lists.iter().map(|list| &list[at])))).collect()
    } else {
        common_subsequence(lists)
    };
    let are_sentences = between == " ";
    let shown = items.iter().filter_map(|item| item.clone().or_else(|| (!are_sentences).then(gap)));
    items.iter().any(Option::is_some).then(|| Text::Joined(shown.collect(), between))
}

/// A name without its aside, if it has one.
fn name_in(text: &Text) -> &Text {
    match text {
        Text::Phrase(key, parts) if key == "aside" => &parts[0],
        name => name,
    }
}

/// What all of `texts` say, with `…` for the rest. `None` if they do not even start alike.
pub(crate) fn common(texts: &[&Text]) -> Option<Text> {
    let first = *texts.first()?;
    if texts.iter().all(|text| text.says_the_same(first)) {
        return Some(first.clone());
    }
    if first.inner().is_some() {
        let inner: Vec<&Text> = texts.iter().map(|text| text.inner().unwrap_or(text)).collect();
        return common(&inner).map(|inner| first.with_inner(inner));
    }
    if let Text::Joined(_, between) = first {
        let items = |text: &&'_ Text| if let Text::Joined(items, _) = text { Some(items.clone()) } else { None };
        let lists: Vec<Vec<Text>> = texts.iter().map(items).collect::<Option<_>>()?;
        return common_list(&Vec::from_iter(lists.iter().map(Vec::as_slice)), between);
    }
    let have_one_name = texts.iter().all(|text| name_in(text).says_the_same(name_in(first)));
    common_phrase(texts, |blanks| blanks[0].is_some())
        .or_else(|| have_one_name.then(|| phrase("aside", [name_in(first).clone(), gap()])))
}

/// The same for labels, of which the words alone are worth keeping, as in `Attacker … dies`.
pub(crate) fn common_label(labels: &[&Text]) -> Option<Text> {
    let first = *labels.first()?;
    if first.inner().is_some() {
        let inner: Vec<&Text> = labels.iter().map(|label| label.inner().unwrap_or(label)).collect();
        return common_label(&inner).map(|inner| first.with_inner(inner));
    }
    common(labels).or_else(|| common_phrase(labels, |blanks| blanks.len() == 1))
}
