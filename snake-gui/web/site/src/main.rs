//! `cargo web`: builds the page into `target/web/snake`, and serves it on localhost.

use std::fs;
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

    Bindgen::new()
        .input_path(build_folder.join(TARGET).join("release/snake_web.wasm"))
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(page)?;
    let own = fs::read_dir(web.join("page"))?.map(|entry| Ok(entry?.path()));
    let font = ["hanzi.otf", "OFL.txt"].map(|name| Ok(web.join("../fonts").join(name)));
    for file in own.chain(font).collect::<Result<Vec<_>>>()? {
        fs::copy(&file, page.join(file.file_name().context("a file has no name")?))?;
    }
    Ok(())
}
