//! The command `serve` previews a site on loopback. The site lives in memory, so there is nothing else to give out.

mod http;
mod preview;
mod range;
mod rebuild;
mod served;
mod watch;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use self::preview::Preview;
use self::rebuild::Rebuilder;
use crate::engine::fault::{Checked, Place};
use crate::project::content;
use crate::write;

/// These are the arguments of `oddsbook serve`: the project to preview, and the port to listen on.
#[derive(Args)]
pub(super) struct Serve {
    /// The project [default: the current folder]
    dir: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(short, long, default_value_t = 8000)]
    port: u16,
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

        let preview = Arc::new(Preview::default());
        let rebuilder = Rebuilder::start(project, Arc::clone(&preview));
        write::stderr(format_args!("Serving at http://{address}/ (stop with Ctrl-C)"));

        std::thread::spawn(move || rebuilder.run());
        let answer = move |request| Arc::clone(&preview).answer(request);
        Ok(http::serve(listener, answer).map_err(refuse)?)
    }
}
