//! The port to listen on, and the addresses to tell guests.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::ops::RangeInclusive;

use super::HostKey;
use crate::party::Venue;
use crate::problem::{Code, Result};

/// Takes the first of these ports that is free.
pub fn listen(address: IpAddr, ports: RangeInclusive<u16>) -> Result<TcpListener> {
    let candidates: Vec<_> = ports
        .clone()
        .map(|port| SocketAddr::new(address, port))
        .collect();
    TcpListener::bind(&candidates[..]).map_err(|error| {
        let hint = match error.kind() {
            ErrorKind::AddrInUse => "Another program has that port. Give another with --listen.",
            ErrorKind::PermissionDenied => "Give a port above 1023 with --listen.",
            _ => "Give one of this machine's own addresses with --listen, or 0.0.0.0 for all.",
        };
        let place = SocketAddr::new(address, *ports.start());
        Code::Io.because(format!("Cannot listen on {place}: {error}."), hint)
    })
}

pub fn venue(listener: &TcpListener, key: &HostKey) -> io::Result<Venue> {
    let local = listener.local_addr()?;
    let mut addresses = vec![local.ip()];
    if local.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let usable = interfaces.iter().filter(|interface| {
            interface.is_oper_up() && !interface.is_loopback() && !interface.is_link_local()
        });
        let addresses_in_use = usable.map(if_addrs::Interface::ip);
        addresses = likeliest_first(addresses_in_use.filter(|ip| ip.is_ipv4() || local.is_ipv6()));
    }
    let mut addresses = addresses.into_iter();
    Ok(Venue {
        address: addresses.next().unwrap_or(Ipv4Addr::LOCALHOST.into()),
        other_addresses: addresses.collect(),
        port: local.port(),
        fingerprint: key.fingerprint(),
    })
}

/// Home networks mostly use 192.168, and containers on this machine 172.
pub(super) fn likeliest_first(addresses: impl Iterator<Item = IpAddr>) -> Vec<IpAddr> {
    let mut addresses: Vec<_> = addresses.collect();
    addresses.sort_by_key(|address| match address {
        IpAddr::V4(address) => match address.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [172, ..] => 3,
            _ => 2,
        },
        IpAddr::V6(_) => 4,
    });
    addresses
}
