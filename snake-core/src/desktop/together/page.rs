//! The built page, read once, so that no request ever reaches the disk.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Component, Path};
use std::{format, fs, io, string::String, vec::Vec};

use hyper::body::Bytes;

use crate::desktop::error::Error;

/// `cargo web` writes it: the name of each file on a line.
const LIST: &str = "snake-files.txt";
const CURE: &str =
    "build the page with `cargo web --build-only`, and give its folder target/web/snake";
const MOST_BYTES: u64 = 32 << 20;

pub(super) struct Page(BTreeMap<String, Bytes>);

impl Page {
    /// Takes only the files that the page's own list names, whatever else lies in `folder`.
    pub(super) fn read(folder: &Path) -> Result<Self, Error> {
        let fault = |reason: String| Error::at(folder, format!("{reason}; {CURE}"));
        let mut room = MOST_BYTES;
        let mut read = |name: &str| {
            read_within(&folder.join(name), &mut room)
                .map_err(|error| fault(format!("this is no built page ({name}: {error})")))
        };
        let list = read(LIST)?;
        let list = String::from_utf8_lossy(&list);
        let lines = list.lines().map(str::trim).filter(|line| !line.is_empty());
        let is_inside = |name: &&str| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        let file = |name: &str| Ok((format!("/{name}"), read(name)?.into()));
        Ok(Self(lines.filter(is_inside).map(file).collect::<Result<_, Error>>()?))
    }

    /// The file at a request's path, with its type.
    pub(super) fn file(&self, path: &str) -> Option<(Bytes, &'static str)> {
        let path = if path == "/" { "/index.html" } else { path };
        let kind = match path.rsplit('.').next()? {
            "html" => "text/html; charset=utf-8",
            "js" => "text/javascript",
            "css" => "text/css",
            "wasm" => "application/wasm",
            "json" => "application/json",
            "svg" => "image/svg+xml",
            "png" => "image/png",
            "txt" => "text/plain; charset=utf-8",
            _ => "application/octet-stream",
        };
        Some((self.0.get(path)?.clone(), kind))
    }
}

fn read_within(path: &Path, room: &mut u64) -> io::Result<Vec<u8>> {
    // A link may lead out of the folder, and a pipe may never end.
    if !fs::symlink_metadata(path)?.is_file() {
        return Err(io::Error::other("it is no plain file"));
    }
    let mut bytes = Vec::new();
    let length = fs::File::open(path)?.take(*room + 1).read_to_end(&mut bytes)?;
    let too_large = || io::Error::other("the page is past the limit of 32 MiB");
    *room = room.checked_sub(length as u64).ok_or_else(too_large)?;
    Ok(bytes)
}
