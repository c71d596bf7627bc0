use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::{fs, process};

use super::*;

/// Runs `script` in `folder/own`, which is all that it may write, and beside which it may read `shown`.
fn run(signals: Signals, folder: &Path, script: &str) -> process::ExitStatus {
    let (readable, writable) = ([folder.join("shown")].into(), [folder.join("own")].into());
    let confinement =
        Confinement::with(signals, &Allowed { readable, writable, ..Allowed::default() }).unwrap();
    let mut bash = Command::new("bash");
    confinement.output(bash.args(["-c", script]).current_dir(folder.join("own"))).unwrap().status
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("own")).unwrap();
    ["shown", "hidden"].iter().for_each(|name| fs::write(folder.path().join(name), "text").unwrap());
    folder
}

/// The best that this kernel has, and what older ones get.
fn ways() -> [Signals; 2] {
    [Confinement::new(&Allowed::default()).unwrap().signals, Signals::Supervisor]
}

#[test]
fn files_outside_stay_unread_and_unchanged() {
    let folder = folder();
    let (shown, works) =
        (folder.path().join("shown"), |script| run(ways()[0], folder.path(), script).success());
    let before = shown.metadata().unwrap();
    assert!(works("mkdir a && cp ../shown a/b && mv a/b a/c && rm -r a && echo > /dev/null"));
    for script in [
        "cat ../hidden",
        "cat /proc/$PPID/environ",
        "echo x >> ../shown",
        "truncate -s 0 ../shown",
        "rm ../shown",
        "mkdir ../new",
        "ln ../shown link",
        "ln -s ../hidden link",
    ] {
        assert!(!works(script), "{script}");
    }
    works("chmod 777 ../shown; touch -c -d 2001-01-01 ../shown");
    let after = shown.metadata().unwrap();
    assert_eq!(fs::read_to_string(&shown).unwrap(), "text");
    assert_eq!(after.permissions().mode(), before.permissions().mode());
    assert_eq!(after.modified().unwrap(), before.modified().unwrap());
}

#[test]
fn there_is_no_network() {
    let (folder, tcp, udp) = (folder(), TcpListener::bind("127.0.0.1:0"), UdpSocket::bind("127.0.0.1:0"));
    let (tcp, udp) = (tcp.unwrap(), udp.unwrap());
    for (protocol, address) in [("tcp", tcp.local_addr()), ("udp", udp.local_addr())] {
        let script = format!("echo x > /dev/{protocol}/127.0.0.1/{}", address.unwrap().port());
        assert!(crate::output(Command::new("bash").args(["-c", &script])).unwrap().status.success());
        assert!(!run(ways()[0], folder.path(), &script).success(), "{protocol}");
    }
}

#[test]
fn signals_reach_only_its_own_processes() {
    let (folder, mut other) = (folder(), Child::start(Command::new("sleep").arg("600")).unwrap());
    for signals in ways() {
        let (status, pid) = (|script: &str| run(signals, folder.path(), script), other.pid().as_raw_pid());
        assert!(!status(&format!("kill {pid} || kill -- -{pid}")).success(), "{signals:?}");
        assert!(status("sleep 600 & kill $!").success(), "{signals:?}");
        assert_eq!(status("kill -ABRT $$").signal(), Some(libc::SIGABRT), "{signals:?}");
    }
    assert!(other.wait_at_most(std::time::Duration::ZERO).unwrap().is_none());
}
