//! A room that listens, on a thread of its own.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::string::ToString;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fmt, format, io};

use qrcodegen::QrCodeEcc;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::http::{self, Site};
use super::page::Page;
use super::shared::Shared;
use crate::Replay;
use crate::app::{Hosting, Order, QrCode};
use crate::desktop::error::Error;
use crate::net::{Address, Host, Plan};

/// How long the last replay and the farewell may take to leave.
const LAST_CALL: Duration = Duration::from_secs(1);

/// A [`Host`] on a socket. It runs by itself until it is dropped, and then tells everyone.
pub struct Room {
    shared: Arc<Shared>,
    socket: SocketAddr,
    /// The address of this machine that others are most likely to reach.
    machine: IpAddr,
    has_page: bool,
    /// Dropping the sender stops the thread.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Room {
    /// Listens on `listen`, such as `127.0.0.1:0`. Without that it listens on every interface, at
    /// [the usual port](Address::USUAL_PORT) if that is free. With `page`, the folder that `cargo web`
    /// has built, browsers can join too.
    ///
    /// # Errors
    ///
    /// If the socket cannot be used, or the folder holds no page.
    pub fn open(plan: Plan, listen: Option<&str>, page: Option<&Path>) -> Result<Self, Error> {
        let page = page.map(Page::read).transpose()?;
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(|error| {
            Error::new(format!("the system gives no random numbers for the room's code: {error}"))
        })?;
        let everywhere = |port| TcpListener::bind((Ipv4Addr::UNSPECIFIED, port));
        let listener = match listen {
            Some(listen) => TcpListener::bind(listen.trim()),
            None => everywhere(Address::USUAL_PORT).or_else(|_| everywhere(0)),
        };
        listener.and_then(|it| Self::serve(it, Host::new(plan, secret), page)).map_err(|error| {
            let (listen, port) = (listen.unwrap_or("any port"), Address::USUAL_PORT);
            Error::new(format!(
                "cannot listen on {listen:?}: {error}; give --listen a free address, in the form 0.0.0.0:{port}"
            ))
        })
    }

    /// Lets `deed` act on the host, which waits meanwhile.
    pub fn with_host<T>(&self, deed: impl FnOnce(&mut Host) -> T) -> T {
        self.shared.act(deed)
    }

    fn serve(listener: TcpListener, host: Host, page: Option<Page>) -> io::Result<Self> {
        let (socket, has_page) = (listener.local_addr()?, page.is_some());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (shared, (stop, stopped)) = (Arc::new(Shared::new(host)), oneshot::channel());
        let site = Arc::new(Site::new(shared.clone(), page));
        let thread =
            thread::Builder::new().spawn(move || runtime.block_on(run(listener, site, stopped)))?;
        let machine = Some(socket.ip()).filter(|ip| !ip.is_unspecified());
        let machine = machine.or_else(likeliest_address).unwrap_or(loopback(socket));
        Ok(Self { shared, socket, machine, has_page, running: Some((stop, thread)) })
    }

    fn address_at(&self, machine: IpAddr) -> Address {
        Address::new((machine, self.socket.port()).into(), self.shared.lock().host.code())
    }
}

impl Hosting for Room {
    fn order(&self, order: Order) -> Option<Replay> {
        self.with_host(|host| order.give_to(host))
    }

    fn address(&self) -> Address {
        self.address_at(self.machine)
    }

    fn own_address(&self) -> Address {
        let is_everywhere = self.socket.ip().is_unspecified();
        self.address_at(if is_everywhere { loopback(self.socket) } else { self.socket.ip() })
    }

    fn qr_code(&self) -> Option<QrCode> {
        // In capitals it needs fewer dots, and so fits a small terminal.
        let text = self.has_page.then(|| self.address().to_string().to_uppercase())?;
        let code = qrcodegen::QrCode::encode_text(&text, QrCodeEcc::Low).ok()?;
        Some(QrCode::from_fn(code.size() as u8, |at| code.get_module(at.x, at.y)))
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.with_host(Host::close);
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Room").field("socket", &self.socket).finish_non_exhaustive()
    }
}

async fn run(listener: tokio::net::TcpListener, site: Arc<Site>, stopped: oneshot::Receiver<()>) {
    let shared = &site.shared;
    let keep_time = async {
        loop {
            sleep(shared.act(|host| host.next_wake())).await;
        }
    };
    tokio::select! {
        () = http::accept_for_ever(listener, site.clone()) => {}
        _ = keep_time => {}
        _ = stopped => {}
    }
    let all_are_told = async {
        while !shared.lock().writers.is_empty() {
            sleep(Duration::from_millis(5)).await;
        }
    };
    _ = timeout(LAST_CALL, all_are_told).await;
}

fn loopback(socket: SocketAddr) -> IpAddr {
    if socket.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() }
}

fn likeliest_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(|it| it.is_oper_up());
    let addresses = interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => Some(ip),
        _ => None,
    });
    addresses.min_by_key(|&ip| unlikeliness(ip)).map(IpAddr::V4)
}

/// Home networks come first, and the range that containers use comes late.
fn unlikeliness(ip: Ipv4Addr) -> u8 {
    match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_link_local() => 4,
        _ if ip.is_private() => 3,
        _ => 2,
    }
}
