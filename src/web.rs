//! The engine's entry point in the browser: one request in as JSON, and its replies out as they come.
//!
//! It is compiled twice. With `--cfg calculators` it answers only those, which keeps their download small. Without, it
//! answers only for whole scenarios.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::engine::calculator::playground::Draft;
use crate::engine::calculator::script_call::ScriptCall;
use crate::engine::calculator::{self, FormRequest, PageContext};
use crate::engine::fault::{Checked, Place, Source};
use crate::engine::input::settings::{Bundle, Files};
use crate::engine::render::language::Language;
use crate::engine::render::templates::Templates;

/// What a site hands the engine once, before any question: its words, its templates, and its rulesets and maps.
#[derive(Deserialize)]
struct SiteData {
    language: Language,
    templates: BTreeMap<String, String>,
    files: Bundle,
}

/// One message from a page to the engine in the browser.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Kit(SiteData),
    Calculate { anchor: String, question: FormRequest },
    Play { anchor: String, draft: Draft },
    Download { draft: Draft, id: Option<String> },
    Tables(ScriptCall),
}

/// The language, the templates and the files of the open page's site, which the engine keeps between requests.
struct Site {
    language: Language,
    templates: Templates,
    files: Files<'static>,
}

impl Site {
    fn new(SiteData { language, templates, files }: SiteData) -> Checked<Self> {
        let sources = templates.into_iter().map(|(name, text)| (name.clone(), Source::new(name, text)));
        // The files are needed for as long as the page is open.
        let files = Files::new(Box::leak(Box::new(files))).in_language(&language.code);
        Ok(Self { language, templates: Templates::new(sources.collect())?, files })
    }

    fn page<'a>(&'a self, anchor: &'a str) -> PageContext<'a> {
        let progress = &|share| send(&json!({"is": "progress", "share": share}));
        PageContext { language: &self.language, templates: &self.templates, files: &self.files, anchor, progress }
    }
}

thread_local! {
    static SITE: OnceCell<Site> = const { OnceCell::new() };
}

fn answer(request: &[u8], site: &OnceCell<Site>) -> Checked<()> {
    let misread = |cause: String| Place::Nowhere.fault(format!("the page and its engine do not match: {cause}"));
    let request = serde_json::from_slice(request).map_err(|error| misread(error.to_string()))?;
    let ready = || site.get().ok_or_else(|| misread("the site's data is missing".to_owned()));
    const IS_FOR_CALCULATORS: bool = cfg!(calculators);
    match request {
        Request::Kit(data) => _ = site.set(Site::new(data)?),
        Request::Calculate { anchor, question } if IS_FOR_CALCULATORS => {
            let calculator = calculator::of_kind(&question.kind).ok_or_else(|| misread(question.kind.clone()))?;
            calculator.ask(&question, &ready()?.page(&anchor), &|reply| send(&json!(reply)))?;
        }
        Request::Play { anchor, draft } if !IS_FOR_CALCULATORS => {
            send(&json!({"is": "tables", "outcome": draft.show(&ready()?.page(&anchor))}))
        }
        Request::Download { draft, id } if !IS_FOR_CALCULATORS => {
            let bytes = draft.file(id.as_deref(), &ready()?.page(""))?;
            send(&json!({"is": "file", "text": String::from_utf8(bytes).unwrap_or_default()}));
        }
        Request::Tables(call) if !IS_FOR_CALCULATORS => send(&call.answer()),
        _ => return Err(misread("this request is for the other engine".to_owned()).into()),
    }
    Ok(())
}

fn send(reply: &Value) {
    let text = reply.to_string();
    exports::reply(text.as_ptr(), text.len());
}

/// Naming a function for the page to call, or one of the page's, counts as unsafe. No pointer is followed here.
#[allow(unsafe_code)]
mod exports {
    use std::cell::RefCell;

    use super::{SITE, answer, json, send};

    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        pub(super) safe fn reply(text: *const u8, length: usize);
    }

    thread_local! {
        static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    }

    /// Where the page is to write its next request.
    #[unsafe(no_mangle)]
    extern "C" fn room_for(length: usize) -> *mut u8 {
        REQUEST.with_borrow_mut(|request| {
            *request = vec![0; length];
            request.as_mut_ptr()
        })
    }

    #[unsafe(no_mangle)]
    extern "C" fn run() {
        let fault = SITE.with(|site| answer(&REQUEST.take(), site)).err();
        send(&json!({"is": "done", "fault": fault.map(|error| error.faults())}));
    }
}
