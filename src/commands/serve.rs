//! `serve`: a preview on loopback. The site lives in memory, so there is nothing else to give out.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Cursor, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use clap::Args;
use tiny_http::{Header, Request, Response, Server};
use walkdir::WalkDir;

use super::report;
use crate::fault::{Checked, Place, Warnings};
use crate::read::content;
use crate::render::html::escape;
use crate::render::theme::Bytes;
use crate::scenario::config::{Config, Format};
use crate::scenario::reference::{decoded, is_scenario};
use crate::{site, write};

/// Polling works everywhere, and unlike file events it does not take our own reading for a change.
const POLL: Duration = Duration::from_millis(200);
const VERSION_PATH: &str = "__oddsbook/version";

#[derive(Args)]
pub(super) struct Serve {
    /// The project [default: the current folder]
    dir: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(short, long, default_value_t = 8000)]
    port: u16,
}

#[derive(Default)]
struct Preview {
    /// The last site that built.
    files: BTreeMap<String, Bytes>,
    /// Why the newest one did not.
    error: Option<String>,
    version: u64,
}

/// Changes whenever a source does. Rulesets may lie anywhere in the project, so YAML counts everywhere.
fn fingerprint(project: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    let relevant = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !(name.starts_with('.') || (entry.depth() == 1 && ["site", "target", "node_modules"].contains(&&*name)))
    };
    for entry in WalkDir::new(project.join("."))
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(relevant)
        .take(crate::limits::FILES)
        .flatten()
    {
        let inside = entry.path().strip_prefix(project.join(".")).unwrap_or(entry.path());
        let is_source =
            inside.starts_with("content") || inside.starts_with("templates") || is_scenario(&inside.to_string_lossy());
        if let Some(found) = entry.metadata().ok().filter(|found| is_source && found.is_file()) {
            (inside, found.len(), found.modified().ok()).hash(&mut hasher);
        }
    }
    hasher.finish()
}

fn rebuild(project: &Path, version: u64, preview: &RwLock<Preview>) {
    let warnings = Warnings::default();
    let built = Config::open(project).and_then(|mut config| {
        config.base_url = None;
        config.formats.push(Format::Html);
        site::render(project, config, &|_, _| (), &warnings)
    });
    report(&warnings);
    let mut preview = preview.write().unwrap_or_else(PoisonError::into_inner);
    (preview.version, preview.error) = (version, built.as_ref().err().map(ToString::to_string));
    if let Ok(outputs) = built {
        preview.files = outputs.into_iter().map(|output| (output.path, output.bytes)).collect();
    }
    write::stderr(preview.error.clone().unwrap_or_else(|| format!("Built {} files.", preview.files.len())));
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or("").to_ascii_lowercase().as_str() {
        "html" | "htm" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "csv" => "text/csv; charset=utf-8",
        "md" | "txt" | "toml" => "text/plain; charset=utf-8",
        "json" => "application/json",
        "xml" => "application/xml",
        "pdf" => "application/pdf",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}

impl Preview {
    /// A page with the script that reloads it, and with the error if there is one.
    fn dressed(&self, page: &[u8]) -> Vec<u8> {
        const BANNER: &str = "position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;overflow:auto;margin:0;padding:1em;background:#4a1410;color:#fff;font:14px/1.4 monospace";
        let error = self.error.iter().map(|error| {
            format!("<pre id=\"oddsbook-error\" role=\"alert\" style=\"{BANNER}\">{}</pre>", escape(error))
        });
        let script = format!(
            "<script>setInterval(() => fetch('/{VERSION_PATH}').then(reply => reply.text()).then(version => version === '{}' || location.reload(), () => {{}}), 400)</script>",
            self.version
        );
        let page = String::from_utf8_lossy(page);
        let (body, end) = page.split_at(page.rfind("</body>").unwrap_or(page.len()));
        [body.to_owned()].into_iter().chain(error).chain([script, end.to_owned()]).collect::<String>().into_bytes()
    }

    fn answer(&self, request: &Request) -> Response<Cursor<Vec<u8>>> {
        let reply = |status: u16, headers: &[(&str, &str)], bytes: Vec<u8>| {
            let headers = headers
                .iter()
                .chain(&[("Cache-Control", "no-store")])
                .filter_map(|(name, value)| Header::from_bytes(*name, *value).ok());
            headers.fold(Response::from_data(bytes).with_status_code(status), Response::with_header)
        };
        // Another site could otherwise point a name of its own at this port, and read the preview.
        let mut hosts = request
            .headers()
            .iter()
            .filter(|header| header.field.equiv("Host"))
            .filter_map(|header| header.value.as_str().split(':').next());
        if !hosts.all(|host| host == "127.0.0.1" || host.eq_ignore_ascii_case("localhost")) {
            return reply(403, &[], b"This preview only answers as localhost.\n".to_vec());
        }
        let address = request.url().split(['?', '#']).next().unwrap_or("").trim_start_matches('/');
        let path = decoded(address) + if address.is_empty() || address.ends_with('/') { "index.html" } else { "" };
        let html = [("Content-Type", media_type("html"))];
        match self.files.get(&path) {
            _ if path == VERSION_PATH => reply(200, &[], self.version.to_string().into_bytes()),
            Some(page) if path.ends_with(".html") => reply(200, &html, self.dressed(page)),
            Some(bytes) => reply(200, &[("Content-Type", media_type(&path))], bytes.to_vec()),
            None if self.files.contains_key(&format!("{path}/index.html")) => {
                reply(302, &[("Location", &format!("/{address}/"))], Vec::new())
            }
            None => match self.files.get("404.html") {
                Some(page) => reply(404, &html, self.dressed(page)),
                None => reply(500, &html, self.dressed(b"<!doctype html><title>oddsbook</title>")),
            },
        }
    }
}

impl Serve {
    pub fn run(self) -> Checked<()> {
        let (project, port) = (self.dir.unwrap_or_default(), self.port);
        content::folder(&project)?;
        let refuse = |cause: String| Place::Nowhere.fault(cause).help("choose another with `--port`");
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => refuse(format!("port {port} is already in use")),
            _ => refuse(format!("cannot listen on port {port}: {error}")),
        })?;
        let server = Server::from_listener(listener, None)
            .map_err(|error| refuse(format!("cannot serve on port {port}: {error}")))?;
        let (preview, mut version) = (Arc::new(RwLock::new(Preview::default())), fingerprint(&project));
        rebuild(&project, version, &preview);
        write::stderr(format_args!("Serving at http://{}/ (stop with Ctrl-C)", server.server_addr()));

        let watched = preview.clone();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(POLL);
                if std::mem::replace(&mut version, fingerprint(&project)) != version {
                    rebuild(&project, version, &watched);
                }
            }
        });
        for request in server.incoming_requests() {
            let response = preview.read().unwrap_or_else(PoisonError::into_inner).answer(&request);
            // A browser that has moved on is no fault of ours.
            let _ = request.respond(response);
        }
        Ok(())
    }
}
