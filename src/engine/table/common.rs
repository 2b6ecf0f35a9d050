//! What several tables have in common, in words, for a table that is joined from them.

use super::Text;

/// Stands for what differs.
fn gap() -> Text {
    Text::plain("…")
}

fn are_equal(texts: &[&Text]) -> bool {
    texts.iter().all(|text| *text == texts[0])
}

/// The one among `texts` that is `wanted`, or else says something about the same matter.
fn counterpart<'a>(wanted: &Text, texts: &'a [Text]) -> Option<&'a Text> {
    let is_alike = |text: &&Text| wanted.topic().is_some() && text.topic() == wanted.topic();
    texts.iter().find(|text| *text == wanted).or_else(|| texts.iter().find(is_alike))
}

/// For each blank of phrases that have one key, what they have in common there.
fn common_parts(texts: &[&Text]) -> Option<(Text, Vec<Option<Text>>)> {
    let Text::Phrase(key, own) = texts[0] else { return None };
    let part = |text: &'_ Text, at: usize| match text {
        Text::Phrase(other, parts) if other == key => parts.get(at).cloned(),
        _ => None,
    };
    let blanks: Vec<Vec<Text>> =
        (0..own.len()).map(|at| texts.iter().map(|text| part(text, at)).collect()).collect::<Option<_>>()?;
    let parts: Vec<Option<Text>> = blanks.iter().map(|fillings| common(&Vec::from_iter(fillings))).collect();
    let filled = parts.iter().map(|part| part.clone().unwrap_or_else(gap)).collect();
    Some((Text::Phrase(key.clone(), filled), parts))
}

fn common_items(lists: &[&[Text]], between: &'static str) -> Option<Text> {
    let shared = |item: &Text| common(&lists.iter().map(|list| counterpart(item, list)).collect::<Option<Vec<_>>>()?);
    let mut items: Vec<Text> = lists[0].iter().filter_map(shared).collect();
    let is_sentence_list = between == " ";
    if items.is_empty() {
        return None;
    }
    if !is_sentence_list && lists.iter().any(|list| list.len() > items.len()) {
        items.push(gap());
    }
    Some(Text::Joined(items, between))
}

/// What all of `texts` say, with `…` for the rest. `None` if they do not even start alike.
pub(crate) fn common(texts: &[&Text]) -> Option<Text> {
    match texts.first()? {
        first if are_equal(texts) => Some((*first).clone()),
        Text::Premise(_) => {
            let inner = texts.iter().map(|text| if let Text::Premise(note) = text { &**note } else { *text });
            common(&Vec::from_iter(inner)).map(Text::premise)
        }
        Text::Joined(_, between) => {
            let lists =
                texts.iter().map(|text| if let Text::Joined(items, _) = text { Some(&items[..]) } else { None });
            common_items(&lists.collect::<Option<Vec<_>>>()?, between)
        }
        _ => common_parts(texts).filter(|(_, parts)| parts.first().is_some_and(Option::is_some)).map(|(text, _)| text),
    }
}

/// The same, though it may start with what differs, as in `… against 7`.
pub(crate) fn common_title(titles: &[&Text]) -> Option<Text> {
    let in_part = || common_parts(titles).filter(|(_, parts)| parts.iter().any(Option::is_some));
    common(titles).or_else(|| in_part().map(|(title, _)| title))
}

/// The premises that all tables share, and the small print that none of them contradicts.
pub(crate) fn common_notes(tables: &[&[Text]]) -> Vec<Text> {
    let shared =
        |note: &Text| common(&tables.iter().map(|notes| counterpart(note, notes)).collect::<Option<Vec<_>>>()?);
    let premises = tables.iter().take(1).copied().flatten().filter(|note| note.is_premise()).filter_map(shared);
    let mut notes: Vec<Text> = premises.collect();
    let mut matters: Vec<&Text> = Vec::new();
    for note in tables.iter().copied().flatten().filter(|note| !note.is_premise()) {
        if !matters.iter().any(|known| *known == note || (note.topic().is_some() && known.topic() == note.topic())) {
            matters.push(note);
        }
    }
    let is_undisputed =
        |note: &&Text| tables.iter().filter_map(|notes| counterpart(note, notes)).all(|own| own == *note);
    notes.extend(matters.into_iter().filter(is_undisputed).cloned());
    notes
}
