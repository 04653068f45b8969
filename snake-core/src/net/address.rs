//! Where a room is, and the code that opens it.

use alloc::{format, string::String};
use core::{fmt, net::SocketAddr, str::FromStr};

use serde::{Deserialize, Serialize};

/// Crockford's base 32, which has no letter that looks like a digit.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 8;
const LONGEST_ADDRESS: usize = 300;

/// The secret that lets someone into a room: 40 random bits, as eight letters and digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(u64);

impl Code {
    pub(super) fn from_random(bits: u64) -> Self {
        Self(bits >> (64 - 5 * CODE_LENGTH))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |place| char::from(SYMBOLS[(self.0 >> (5 * place)) as usize % SYMBOLS.len()]);
        f.pad(&(0..CODE_LENGTH).rev().map(symbol).collect::<String>())
    }
}

/// Takes either case, `O` for 0, `I` and `L` for 1, and hyphens anywhere.
impl FromStr for Code {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let symbols = text.trim().bytes().filter(|&byte| byte != b'-');
        if symbols.clone().count() != CODE_LENGTH {
            return Err(AddressError::NoCode);
        }
        symbols.into_iter().try_fold(Self(0), |Self(bits), symbol| {
            let symbol = match symbol.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                other => other,
            };
            let value = SYMBOLS.iter().position(|&it| it == symbol).ok_or(AddressError::NoCode)?;
            Ok(Self(bits << 5 | value as u64))
        })
    }
}

/// A room's address with its code. A browser can open it as it stands.
///
/// ```
/// use snake_core::net::Address;
///
/// let address: Address = "192.168.1.5/k7m2-q9xd".parse()?;
/// assert_eq!(address.to_string(), "http://192.168.1.5:7420/K7M2Q9XD");
/// assert_eq!(address.socket_url(), "ws://192.168.1.5:7420/");
/// # Ok::<(), snake_core::net::AddressError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    /// The machine, its port and any folder, without a slash at the end.
    place: String,
    code: Code,
}

/// Why a text is no [`Address`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AddressError {
    /// It does not end in a code.
    #[error(
        "it must end in the room's code of eight letters and digits, as in 192.168.1.5:7420/K7M2Q9XD; ask the host for the whole address"
    )]
    NoCode,
    /// What stands before the code names no machine.
    #[error(
        "it must begin with the host's machine and port, as in 192.168.1.5:7420/K7M2Q9XD; ask the host for the whole address"
    )]
    NoMachine,
}

impl Address {
    /// The port of an address that names neither a port nor a scheme.
    pub const USUAL_PORT: u16 = 7420;

    /// The address of a room that listens on `socket`, without TLS.
    pub fn new(socket: SocketAddr, code: Code) -> Self {
        Self { is_secure: false, place: format!("{socket}"), code }
    }

    /// The room's code.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Whether it is reached through TLS.
    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    /// Where to open the WebSocket. The code goes in its first message.
    pub fn socket_url(&self) -> String {
        format!("{}://{}/", if self.is_secure { "wss" } else { "ws" }, self.place)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(f, "{scheme}://{}/{}", self.place, self.code)
    }
}

/// Takes `http`, `https`, `ws`, `wss` or no scheme, in any case, with stray spaces, and in the
/// full-width signs of a Chinese input method.
impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        if text.len() > 3 * LONGEST_ADDRESS {
            return Err(AddressError::NoMachine);
        }
        let is_typed = |sign: &char| !sign.is_whitespace() && *sign != '\u{FEFF}';
        let text: String = text.chars().filter(is_typed).map(as_ascii).collect();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", &text));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" | "" => false,
            _ => return Err(AddressError::NoMachine),
        };
        let rest = rest.trim_end_matches(['/', '.']);
        let Some((place, code)) = rest.rsplit_once('/') else {
            let is_only_code = rest.parse::<Code>().is_ok();
            return Err(if is_only_code { AddressError::NoMachine } else { AddressError::NoCode });
        };
        let code = code.parse()?;
        let (machine, folder) = place.split_at(place.find('/').unwrap_or(place.len()));
        let port = machine.rsplit_once(':').map(|(_, port)| port).filter(|it| !it.ends_with(']'));
        let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "-._~:[]/%".contains(sign);
        if machine.is_empty()
            || machine.starts_with(':')
            || place.len() > LONGEST_ADDRESS
            || !place.chars().all(is_plain)
            || port.is_some_and(|port| port.parse::<u16>().is_err())
        {
            return Err(AddressError::NoMachine);
        }
        let place = match (scheme, port) {
            ("", None) => format!("{machine}:{}{folder}", Self::USUAL_PORT),
            _ => place.into(),
        };
        Ok(Self { is_secure, place, code })
    }
}

fn as_ascii(sign: char) -> char {
    match sign {
        '！'..='～' => char::from((u32::from(sign) - u32::from('！')) as u8 + b'!'),
        '。' => '.',
        '、' => '/',
        other => other,
    }
}
