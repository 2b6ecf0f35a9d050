//! This module accepts connections. Each connection is a task of its own, so none can hold up another.

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;

pub(super) fn serve<Answer: Future<Output = Response<Bytes>> + Send + 'static>(
    listener: TcpListener,
    answer: impl Fn(Request<Incoming>) -> Answer + Clone + Send + 'static,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Out of file handles, most likely, until a connection ends.
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let answer = answer.clone();
            let service = service_fn(move |request| {
                let response = answer(request);
                async move { Ok::<_, Infallible>(response.await.map(Full::new)) }
            });
            // A browser that has moved on is no fault of ours, so nobody waits for the result.
            tokio::spawn(http1::Builder::new().half_close(true).serve_connection(TokioIo::new(stream), service));
        }
    })
}
