//! `serve`: a preview on loopback. The site lives in memory, so there is nothing else to give out.

mod http;
mod preview;
mod watch;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use clap::Args;

use self::preview::Preview;
use super::report;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::export::HTML;
use crate::project::config::Config;
use crate::project::content;
use crate::{site, write};

#[derive(Args)]
pub(super) struct Serve {
    /// The project [default: the current folder]
    dir: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(short, long, default_value_t = 8000)]
    port: u16,
}

fn rebuild(project: &Path, version: u64, preview: &RwLock<Preview>) {
    let remarks = Remarks::default();
    let built = Config::open(project).and_then(|mut config| {
        config.base_url = None;
        config.formats.push(HTML);
        site::render(project, config, &|_, _| (), &remarks)
    });
    report(&remarks);
    let verdict = match &built {
        Ok(outputs) => format!("Built {} files.", outputs.len()),
        Err(error) => error.to_string(),
    };
    preview.write().unwrap_or_else(PoisonError::into_inner).update(version, built);
    write::stderr(verdict);
}

impl Serve {
    pub fn run(self) -> Checked<()> {
        let (project, port) = (self.dir.unwrap_or_default(), self.port);
        content::folder(&project)?;
        let refuse = |error: std::io::Error| {
            let cause = match error.kind() {
                ErrorKind::AddrInUse => format!("port {port} is already in use"),
                _ => format!("cannot listen on port {port}: {error}"),
            };
            Place::Nowhere.fault(cause).help("choose another with `--port`")
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(refuse)?;
        let address = listener.local_addr().map_err(refuse)?;

        let preview = Arc::new(RwLock::new(Preview::default()));
        let version = watch::fingerprint(&project);
        rebuild(&project, version, &preview);
        write::stderr(format_args!("Serving at http://{address}/ (stop with Ctrl-C)"));

        let watched = preview.clone();
        std::thread::spawn(move || watch::forever(&project, version, |version| rebuild(&project, version, &watched)));
        let answer = move |request: &_| preview.read().unwrap_or_else(PoisonError::into_inner).answer(request);
        Ok(http::serve(listener, answer).map_err(refuse)?)
    }
}
