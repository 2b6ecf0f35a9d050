//! The preview answers the browser's requests from the files that it has in memory.

use std::sync::{Arc, Mutex, MutexGuard};

use hyper::body::{Bytes, Incoming};
use hyper::header::{CACHE_CONTROL, CONTENT_TYPE, HOST, HeaderName, LOCATION};
use hyper::{Request, Response, StatusCode, Uri};
use tokio::sync::Notify;

use super::range;
use super::served::ServedFiles;
use crate::engine::mutex::locked;
use crate::engine::render::html::escape;
use crate::engine::scenario::reference::decoded;

const VERSION_PATH: &str = "__oddsbook/version";
const WAITING: &str = "Working out your change. The figures on this page are from before it.";
const BANNER_STYLE: &str = "position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;overflow:auto;margin:0;\
    padding:1em;background:#4a1410;color:#fff;font:14px/1.4 monospace";

/// The preview answers HTTP requests from the files in memory. The server shares it with the thread that rebuilds them.
#[derive(Default)]
pub(super) struct Preview {
    served: Mutex<ServedFiles>,
    changed: Notify,
}

fn reply(status: StatusCode, (header, value): (HeaderName, String), body: impl Into<Bytes>) -> Response<Bytes> {
    let head = Response::builder().status(status).header(CACHE_CONTROL, "no-store").header(header, value);
    head.body(body.into()).unwrap_or_default()
}

fn media_type(path: &str) -> (HeaderName, String) {
    let guess = mime_guess::from_path(path).first_or_octet_stream();
    let charset = if guess.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
    (CONTENT_TYPE, format!("{guess}{charset}"))
}

/// Returns whether a request names this computer as its host. Another site could otherwise point a name of its own at
/// this port, and read the preview.
fn is_for_localhost(request: &Request<Incoming>) -> bool {
    request.headers().get_all(HOST).iter().all(|host| {
        let name = host.to_str().ok().and_then(|host| host.split(':').next());
        name.is_some_and(|name| name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
    })
}

/// Returns a page with the script that reloads it, and with the error if there is one.
fn page(served: &ServedFiles, status: StatusCode, html: &[u8]) -> Response<Bytes> {
    let banner = |error: &String| {
        format!("<pre id=\"oddsbook-error\" role=\"alert\" style=\"{BANNER_STYLE}\">{}</pre>", escape(error))
    };
    let banner = served.error.as_ref().map(banner).unwrap_or_default();
    let waiting = format!(
        "<p id=\"oddsbook-waiting\" role=\"status\" style=\"{BANNER_STYLE}\"{}>{WAITING}</p>",
        if served.is_outdated { "" } else { " hidden" }
    );
    let script = format!(
        "<script>setInterval(() => fetch('/{VERSION_PATH}').then(reply => reply.text()).then(text => {{\
             const [version, state] = text.split(' ');\
             document.getElementById('oddsbook-waiting').hidden = !state;\
             if (version !== '{}') location.reload();\
         }}, () => {{}}), 200)</script>",
        served.version
    );
    let html = String::from_utf8_lossy(html);
    let (body, end) = html.split_at(html.rfind("</body>").unwrap_or(html.len()));
    reply(status, media_type("page.html"), format!("{body}{banner}{waiting}{script}{end}"))
}

/// Sends a request for `/risk?a=1` on to `/risk/?a=1`.
fn to_folder(address: &Uri) -> Response<Bytes> {
    let query = address.query().map(|query| format!("?{query}")).unwrap_or_default();
    reply(StatusCode::FOUND, (LOCATION, format!("/{}/{query}", address.path().trim_start_matches('/'))), "")
}

/// Returns the 404 page of the language whose folder the `path` is in.
fn not_found_page<'s>(served: &'s ServedFiles, path: &str) -> Option<&'s Bytes> {
    let in_folder = path.split_once('/').and_then(|(folder, _)| served.get(&format!("{folder}/404.html")));
    in_folder.or(served.get("404.html"))
}

impl Preview {
    fn served(&self) -> MutexGuard<'_, ServedFiles> {
        locked(&self.served)
    }

    /// Applies a `change` to the served files, and wakes any request that waits for a file.
    pub fn change<T>(&self, change: impl FnOnce(&mut ServedFiles) -> T) -> T {
        let result = change(&mut self.served());
        self.changed.notify_waiters();
        result
    }

    /// Returns the answer that `respond` gives as soon as the file at `path` is current. A page is rendered for it, and
    /// a download waits for the rest of the site. Neither holds the lock or the server's thread meanwhile.
    async fn when_current(&self, path: &str, respond: impl Fn(&ServedFiles) -> Response<Bytes>) -> Response<Bytes> {
        loop {
            let changed = self.changed.notified();
            if self.served().is_silently_outdated(path) {
                changed.await;
                continue;
            }
            let site = {
                let mut served = self.served();
                let Some(site) = served.awaited_site(path) else { return respond(&served) };
                site
            };
            let (renderer, page_path) = (Arc::clone(&site), path.to_owned());
            match tokio::task::spawn_blocking(move || renderer.page(&page_path)).await {
                Ok(Some(outputs)) => self.change(|served| served.add(&site, outputs)),
                _ => changed.await,
            }
        }
    }

    pub async fn answer(self: Arc<Self>, request: Request<Incoming>) -> Response<Bytes> {
        let plain_text = media_type("answer.txt");
        if !is_for_localhost(&request) {
            return reply(StatusCode::FORBIDDEN, plain_text, "This preview only answers as localhost.\n");
        }
        let mut path = decoded(request.uri().path().trim_start_matches('/'));
        if path.is_empty() || path.ends_with('/') {
            path.push_str("index.html");
        }
        if path == VERSION_PATH {
            let served = self.served();
            let state = if served.is_outdated { " outdated" } else { "" };
            return reply(StatusCode::OK, plain_text, format!("{}{state}", served.version));
        }
        let (head, _) = request.into_parts();
        // A folder that is known already need not wait for a rebuild.
        if self.served().get(&format!("{path}/index.html")).is_some() {
            return to_folder(&head.uri);
        }
        self.when_current(&path, |served| match served.get(&path) {
            Some(html) if path.ends_with(".html") => page(served, StatusCode::OK, html),
            Some(bytes) => range::apply(&head.headers, reply(StatusCode::OK, media_type(&path), bytes.clone())),
            None if served.get(&format!("{path}/index.html")).is_some() => to_folder(&head.uri),
            None => match not_found_page(served, &path) {
                Some(html) => page(served, StatusCode::NOT_FOUND, html),
                None => page(served, StatusCode::INTERNAL_SERVER_ERROR, b"<!doctype html><title>oddsbook</title>"),
            },
        })
        .await
    }
}
