//! Files, disks and pipes that do not behave.

use crate::harness::{Scratch, sample};

#[test]
fn an_existing_file_is_replaced_only_on_success() {
    let scratch = Scratch::new();
    scratch.write("good", sample("rubik", "in"));
    scratch.write("bad", include_str!("../../testdata/bad-inputs/rubik/twisted-corner.in"));
    scratch.write("out", "precious");
    scratch.turnwise("solve rubik bad -o out").expect(3, "twisted");
    assert_eq!(scratch.read("out"), "precious");
    assert_eq!(scratch.names_in(""), ["bad", "good", "out"]);

    let script = "chmod 640 out; ln -s out link; turnwise solve rubik good -o link; test -L link && ls -l out";
    scratch.shell(script).expect(0, "-rw-r-----");
    assert_eq!(scratch.read("out"), sample("rubik", "ans"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_an_unreadable_file_and_a_closed_pipe_end_cleanly() {
    let scratch = Scratch::new();
    scratch.turnwise("gen rubik -n 200000 --seed 1 -o in").success();
    for command in [
        "solve rubik in",
        "show rubik in",
        "gen rubik -n 200000 --seed 1",
        "stats msquare",
        "problems",
        "validate rubik in",
    ] {
        scratch.shell(&format!("turnwise {command} > /dev/full")).expect(3, "No space left");
        let ran = scratch.shell(&format!("(turnwise {command}; echo status $? >&2) | true"));
        assert_eq!(ran.stderr, "status 0\n", "{command}");
    }
    scratch.turnwise("solve rubik in -o /dev/full").expect(3, "cannot write /dev/full");
    scratch.turnwise("solve rubik in -o absent/out").expect(3, "cannot write absent/out");
    for command in ["solve", "show", "validate"] {
        scratch.turnwise(&format!("{command} rubik absent")).expect(3, "cannot read absent");
        scratch.turnwise(&format!("{command} rubik .")).expect(3, "Is a directory");
    }
}
