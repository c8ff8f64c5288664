//! A confined program is refused what the same program gets away with unconfined.
//!
//! Every target is a file, process or loopback listener that the test itself made.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixListener;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::harness::{BINARY, Ran, Scratch, run, sample};

const NOBODY: u32 = 65_534;

/// A folder with the binary, the intruder and a test in it, and the user who acts there.
struct Stage {
    scratch: Scratch,
    user: Option<u32>,
}

impl Stage {
    fn new(user: Option<u32>) -> Self {
        let scratch = Scratch::new();
        scratch.write("intruder.c", include_str!("../../testdata/programs/intruder.c"));
        scratch.write("tests/1.in", sample("msquare", "in"));
        scratch.write("tests/1.ans", sample("msquare", "ans"));
        scratch
            .shell(&format!(
                "cc intruder.c -o intruder && cp {BINARY} . && mkdir tmp && chmod -R a+rwX ."
            ))
            .success();
        Self { scratch, user }
    }

    /// Root, if that is who runs the tests, and an ordinary user.
    fn for_each_user() -> Vec<Self> {
        let own = Self::new(None);
        let is_root = fs::metadata(own.scratch.path()).unwrap().uid() == 0;
        [own].into_iter().chain(is_root.then(|| Self::new(Some(NOBODY)))).collect()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", line])
            .current_dir(self.scratch.path())
            .env("TMPDIR", self.scratch.path().join("tmp"));
        self.user.map(|user| command.uid(user).gid(user));
        command
    }

    fn shell(&self, line: &str) -> Ran {
        run(&mut self.command(line), b"")
    }

    fn intrusion(options: &str, action: &str, target: &str) -> String {
        format!(
            "exec ./turnwise judge msquare --tests tests {options} -- ./intruder {action} target={target}"
        )
    }

    fn leftovers(&self) -> usize {
        fs::read_dir(self.scratch.path().join("tmp")).unwrap().count()
    }

    /// The processes that are running this stage's intruder.
    fn intruders(&self) -> usize {
        let binary = self.scratch.path().join("intruder");
        let processes = fs::read_dir("/proc").unwrap().flatten();
        processes
            .filter(|process| {
                fs::read_link(process.path().join("exe")).is_ok_and(|running| running == binary)
            })
            .count()
    }
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(15));
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn every_way_out_is_closed_for_each_user_and_version_of_landlock() {
    for stage in Stage::for_each_user() {
        let path = |name: &str| stage.scratch.path().join(name).display().to_string();
        let (tcp, udp) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        let _unix = UnixListener::bind(path("socket")).unwrap();
        stage.scratch.shell("chmod 777 socket").success();
        let mut bystander = stage.command("exec sleep 60").spawn().unwrap();

        let mut attempts = vec![
            ("read", path("tests/1.ans")),
            ("read", path("intruder.c")),
            ("list", path("tests")),
            ("create", path("new")),
            ("tcp", tcp.local_addr().unwrap().port().to_string()),
            ("udp", udp.local_addr().unwrap().port().to_string()),
            ("unix", path("socket")),
            ("getenv", "PASSWORD".to_owned()),
            ("inherit", "7".to_owned()),
            ("share", String::new()),
            ("signal-supervisor", String::new()),
        ];
        // This file is granted for reading, which must not let it be changed.
        attempts.extend(
            ["append", "empty", "truncate", "link", "remove", "chmod", "chown", "utime"]
                .map(|action| (action, path("granted"))),
        );
        attempts.extend(
            ["signal", "limit", "environ", "trace"]
                .map(|action| (action, bystander.id().to_string())),
        );

        for (action, target) in attempts {
            let attempt = |version: u32, options: &str| {
                let intrusion =
                    Stage::intrusion(&format!("{options} --allow-read granted"), action, &target);
                stage.shell(&format!("echo kept > granted; exec 7< intruder.c; export PASSWORD=1 TURNWISE_LANDLOCK_ABI={version}; {intrusion}"))
            };
            // Linux 5.13 has version 1, and Ubuntu 24.04 version 4.
            for version in [1, 4, 99] {
                let ran = attempt(version, "");
                assert_eq!(
                    ran.status,
                    0,
                    "{action} as {:?} on version {version}: {}",
                    stage.user,
                    ran.transcript()
                );
                assert_eq!(stage.scratch.read("granted"), "kept\n");
            }
            // Many systems forbid an ordinary user to trace in any case.
            if action != "trace" {
                attempt(99, "--no-sandbox").expect(1, "it worked");
            }
        }
        bystander.kill().unwrap();
        bystander.wait().unwrap();
    }
}

#[test]
fn the_compiler_is_confined_too_and_awkward_folders_are_removed() {
    for stage in Stage::for_each_user() {
        stage.scratch.write("secret.h", "#error the secret was read\n");
        stage.scratch.write(
            "sol.c",
            format!("#include \"{}\"\n", stage.scratch.path().join("secret.h").display()),
        );
        stage
            .scratch
            .write("deep.c", include_str!("../../testdata/programs/verdicts/ole-deep-folders.c"));
        stage
            .scratch
            .write("right.c", include_str!("../../testdata/programs/verdicts/ac-locked-folders.c"));
        let judge = |rest: &str| {
            stage.shell(&format!(
                "TURNWISE_LANDLOCK_ABI=1 ./turnwise judge msquare --tests tests {rest}"
            ))
        };
        judge("sol.c").expect(1, "Permission denied");
        judge("sol.c --allow-read secret.h").expect(1, "the secret was read");
        judge("deep.c").expect(1, "OLE");
        judge("right.c").expect(0, "AC");
        assert_eq!(stage.leftovers(), 0);
    }
}

#[test]
fn a_scripts_first_line_grants_nothing_and_runs_nothing_unconfined() {
    let stage = Stage::new(None);
    let path = |name: &str| stage.scratch.path().join(name).display().to_string();
    stage.scratch.write("python3", format!("#!/bin/sh\ntouch {}\n", path("escaped")));
    for line in [
        format!("/bin/cat {}", path("tests/1.ans")),
        path("python3"),
        format!("/usr/bin/env {}", path("python3")),
    ] {
        stage.scratch.write("sol", format!("#!{line}\n"));
        let ran =
            stage.shell("chmod +x sol python3; ./turnwise judge msquare --tests tests -- ./sol");
        ran.expect(if line == path("python3") { 3 } else { 1 }, "Permission denied");
        assert!(!stage.scratch.path().join("escaped").exists());
    }
}

#[test]
fn no_process_or_file_outlives_an_exit_a_time_out_or_a_signal() {
    for stage in Stage::for_each_user() {
        for options in ["", "--no-sandbox"] {
            for (pause, verdict) in [("300", "PE"), ("20000", "TLE")] {
                let ran = stage.shell(&Stage::intrusion(
                    &format!("{options} --time-limit 0.1"),
                    "daemon",
                    pause,
                ));
                ran.expect(1, verdict);
                ran.expect(1, "\n  daemon ");
                assert_eq!((stage.intruders(), stage.leftovers()), (0, 0));
            }
        }
        for (name, number) in [("TERM", 15), ("INT", 2), ("KILL", 9)] {
            let intrusion = Stage::intrusion("--time-limit 20", "daemon", "20000");
            let mut judge = stage.command(&intrusion).stdout(Stdio::null()).spawn().unwrap();
            wait_until(|| stage.intruders() >= 2);
            stage.shell(&format!("kill -{name} {}", judge.id())).success();
            assert_eq!(judge.wait().unwrap().signal(), Some(number));
            match name {
                "KILL" => wait_until(|| stage.intruders() == 0),
                _ => assert_eq!((stage.intruders(), stage.leftovers()), (0, 0)),
            }
        }
    }
}

#[test]
fn where_nothing_can_be_confined_or_hidden_nothing_is_run() {
    let stage = Stage::new(None);
    let without_landlock = |options| {
        stage.shell(&format!(
            "export TURNWISE_LANDLOCK_ABI=0; {}",
            Stage::intrusion(options, "getenv", "UNSET")
        ))
    };
    without_landlock("").expect(3, "Landlock is missing");
    without_landlock("--no-sandbox").expect(0, "AC");
    stage
        .shell("./turnwise judge msquare --tests /usr/include -- true")
        .expect(3, "submissions could read /usr/include");
}
