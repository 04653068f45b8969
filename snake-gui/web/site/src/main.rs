//! `cargo web`: builds the page into `target/web/snake`, and serves it on localhost.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use axum::{Router, response::Redirect, routing::get};
use clap::Parser;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// With no inlining, as `opt-level = "z"` has it, the bots would take twice as long.
const RUSTFLAGS: &str = "-C target-feature=+simd128 -C llvm-args=-inline-threshold=60";
/// The page is served from a folder, as it is on most static hosts.
const FOLDER: &str = "snake";

/// Contents by name.
type Files = BTreeMap<String, Vec<u8>>;

/// Builds the page into target/web/snake, and serves it on localhost.
#[derive(Parser)]
#[command(bin_name = "cargo web")]
struct Cli {
    /// The port to serve on; 0 takes any that is free
    #[arg(long, default_value_t = 8000)]
    port: u16,
    /// Stop after building
    #[arg(long)]
    build_only: bool,
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no folder above")?;
    let target = web.ancestors().nth(2).context("no workspace above")?.join("target");
    let page = target.join("web").join(FOLDER);
    build(web, &target.join("web-build"), &page)?;
    println!("The page is in {}", page.display());
    if cli.build_only { Ok(()) } else { serve(&target.join("web"), cli.port) }
}

#[tokio::main(flavor = "current_thread")]
async fn serve(root: &Path, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener =
        listener.with_context(|| format!("cannot serve on {port}; choose another --port"))?;
    println!("Serving it at http://localhost:{}/{FOLDER}/", listener.local_addr()?.port());
    let to_page = get(Redirect::temporary(&format!("/{FOLDER}/")));
    let routes = Router::new().route("/", to_page).fallback_service(ServeDir::new(root));
    Ok(axum::serve(listener, routes).await?)
}

fn build(web: &Path, build_folder: &Path, page: &Path) -> Result<()> {
    let status = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--release", "--target", TARGET, "--target-dir"])
        .arg(build_folder)
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", RUSTFLAGS)
        .current_dir(web)
        .status()?;
    ensure!(status.success(), "the build failed; it needs `rustup target add {TARGET}`");

    // TypeScript checks the scripts there, against the types that Bindgen writes.
    let staging = build_folder.join("staging");
    renew(&staging)?;
    Bindgen::new()
        .input_path(build_folder.join(TARGET).join("release/snake_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&staging)?;
    let mut files = read_files(&staging)?;
    files.extend(read_files(&web.join("page"))?);
    files.retain(|name, _| !name.ends_with(".ts"));
    for name in ["hanzi.otf", "OFL.txt"] {
        files.insert(name.into(), fs::read(web.join("../fonts").join(name))?);
    }
    publish(&files, read_files(&web.join("page/root"))?, page)
}

/// Puts `files` into a folder that is named by their hash, so that no cache can mix two releases.
/// Those of the `root` keep their addresses, and are told that name.
fn publish(files: &Files, root: Files, page: &Path) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    (files, &root).hash(&mut hasher);
    let release = format!("{:016x}", hasher.finish());
    let hashed = files.keys().map(|name| format!("{release}/{name}"));
    let fixed = root
        .keys()
        .filter(|name| *name != "worker.js")
        .map(|name| name.replace("index.html", "./"));
    let list = Vec::from_iter(hashed.chain(fixed)).join(" ");

    renew(page)?;
    fs::create_dir(page.join(&release))?;
    // A room's host serves the files on this list and no others.
    let all = files.keys().map(|name| format!("{release}/{name}")).chain(root.keys().cloned());
    fs::write(page.join("snake-files.txt"), String::from_iter(all.map(|name| name + "\n")))?;
    for (name, bytes) in files {
        fs::write(page.join(&release).join(name), bytes)?;
    }
    for (name, bytes) in root {
        let fill =
            |text: String| text.replace("%RELEASE%", &release).replace("%FILES%", &list).into();
        fs::write(
            page.join(name),
            String::from_utf8(bytes).map_or_else(|it| it.into_bytes(), fill),
        )?;
    }
    Ok(())
}

fn read_files(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Makes `folder` an empty one.
fn renew(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}
