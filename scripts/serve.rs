//! Serves the page on loopback, for `scripts/start`: `serve PORT`, in the project's folder.
//!
//! It uses the standard library alone, so it compiles in a second, and playing needs nothing but Rust.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, thread};

/// Room for a request's headers, with all the cookies that other projects have left on localhost.
const MOST_HEADER_BYTES: u64 = 1 << 20;
const PATIENCE: Option<Duration> = Some(Duration::from_secs(30));

fn main() -> ExitCode {
    let Some(port) = env::args().nth(1).and_then(|port| port.parse().ok()) else {
        eprintln!("usage: serve PORT");
        return ExitCode::FAILURE;
    };
    let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Ok(listener) => listener,
        Err(error) => {
            eprintln!(
                "error: cannot serve on port {port}: {error}. Choose another: scripts/start PORT"
            );
            return ExitCode::FAILURE;
        }
    };
    eprintln!("==> Minewise is at http://127.0.0.1:{port}/ (Ctrl+C stops it)");
    for stream in listener.incoming().flatten() {
        // A browser opens connections that it never uses, and drops others. Neither may hold up the rest.
        let _ = thread::Builder::new().spawn(move || answer(&stream));
    }
    ExitCode::SUCCESS
}

fn answer(mut stream: &TcpStream) -> io::Result<()> {
    stream.set_read_timeout(PATIENCE)?;
    stream.set_write_timeout(PATIENCE)?;
    let lines = BufReader::new(stream.take(MOST_HEADER_BYTES)).split(b'\n');
    let request: Vec<String> = lines
        .map_while(Result::ok)
        .map(|line| String::from_utf8_lossy(&line).trim().to_owned())
        .take_while(|line| !line.is_empty())
        .collect();
    let mut words = request.first().map_or("", String::as_str).split(' ');
    let (Some(method @ ("GET" | "HEAD")), Some(target)) = (words.next(), words.next()) else {
        return write_head(stream, "405 Method Not Allowed", "Allow: GET, HEAD\r\n", 0);
    };
    let Some((body, path)) = locate(target).and_then(|path| Some((fs::read(&path).ok()?, path)))
    else {
        return write_head(stream, "404 Not Found", "", 0);
    };

    let mut hasher = DefaultHasher::new();
    body.hash(&mut hasher);
    let tag = format!("\"{:x}\"", hasher.finish());
    // The browser asks about every file on every load, so it never pairs a kept script with a rebuilt wasm.
    let headers = format!(
        "Content-Type: {}\r\nCache-Control: no-cache\r\nETag: {tag}\r\n",
        media_type(&path)
    );
    let unchanged = format!("If-None-Match: {tag}");
    if request
        .iter()
        .any(|line| line.eq_ignore_ascii_case(&unchanged))
    {
        return write_head(stream, "304 Not Modified", &headers, body.len());
    }
    write_head(stream, "200 OK", &headers, body.len())?;
    if method == "GET" {
        stream.write_all(&body)
    } else {
        Ok(())
    }
}

fn write_head(
    mut stream: &TcpStream,
    status: &str,
    headers: &str,
    length: usize,
) -> io::Result<()> {
    let head = format!(
        "HTTP/1.1 {status}\r\n{headers}Content-Length: {length}\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(head.as_bytes())
}

/// The file that a request names, unless it lies outside the site.
fn locate(target: &str) -> Option<PathBuf> {
    let name = target.split('?').next()?;
    let mut path = PathBuf::from(name.strip_prefix('/')?);
    if name.ends_with('/') {
        path.push("index.html");
    }
    let inside = path
        .components()
        .all(|part| matches!(part, Component::Normal(_)));
    // Not through the link www/pkg, which some checkouts lack.
    let folder = if path.starts_with("pkg") { "." } else { "www" };
    inside.then(|| Path::new(folder).join(path))
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
