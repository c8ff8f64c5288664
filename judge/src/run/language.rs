//! The languages, and how hosts build and run each.

use std::path::Path;

/// A language that is compiled, or checked, before it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the languages' own")]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
    Pascal,
}

pub(super) struct Facts {
    /// The first is the one that the source gets in its build folder.
    pub(super) extensions: &'static [&'static str],
    /// The compiler, by the names that it goes by.
    pub(super) tools: &'static [&'static str],
    pub(super) package: &'static str,
    pub(super) flags: &'static [&'static str],
    /// The problem's time limit is multiplied by this.
    pub(super) slowness: u32,
    /// A program that must compile, to tell a broken compiler from a broken source.
    pub(super) smallest_program: &'static str,
}

impl Language {
    /// Every language, with the name that options use for it.
    pub const NAMED: [(&str, Self); 6] = [
        ("c", Self::C),
        ("cpp", Self::Cpp),
        ("rust", Self::Rust),
        ("python", Self::Python),
        ("java", Self::Java),
        ("pascal", Self::Pascal),
    ];

    /// The language that a file's extension names.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::NAMED
            .map(|(_, language)| language)
            .into_iter()
            .find(|language| language.facts().extensions.contains(&&*extension))
    }

    pub(super) fn facts(self) -> &'static Facts {
        match self {
            Self::C => &Facts {
                extensions: &["c"],
                tools: &["gcc", "cc", "clang"],
                package: "a C compiler (Debian: gcc)",
                flags: &["-O2", "-std=gnu17", "-DONLINE_JUDGE"],
                slowness: 1,
                smallest_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
            },
            Self::Cpp => &Facts {
                extensions: &["cpp", "cc", "cxx", "c++"],
                tools: &["g++", "c++", "clang++"],
                package: "a C++ compiler (Debian: g++)",
                flags: &["-O2", "-std=gnu++17", "-DONLINE_JUDGE"],
                slowness: 1,
                smallest_program: "#include <cstdio>\nint main() {}\n",
            },
            Self::Rust => &Facts {
                extensions: &["rs"],
                tools: &["rustc"],
                package: "Rust (rustup, or Debian: rustc)",
                flags: &["-O", "--edition=2021", "--cfg=ONLINE_JUDGE"],
                slowness: 1,
                smallest_program: "fn main() {}\n",
            },
            Self::Python => &Facts {
                extensions: &["py"],
                tools: &["python3", "python"],
                package: "Python 3 (Debian: python3)",
                flags: &[],
                slowness: 5,
                smallest_program: "pass\n",
            },
            Self::Java => &Facts {
                extensions: &["java"],
                tools: &["javac"],
                package: "a Java Development Kit (Debian: default-jdk-headless)",
                flags: &["-encoding", "UTF-8"],
                slowness: 2,
                smallest_program: "class Main { public static void main(String[] arguments) {} }\n",
            },
            Self::Pascal => &Facts {
                extensions: &["pas", "pp", "dpr", "lpr"],
                tools: &["fpc"],
                package: "Free Pascal (Debian: fp-compiler)",
                flags: &["-O2", "-Sg", "-dONLINE_JUDGE"],
                slowness: 1,
                smallest_program: "begin end.\n",
            },
        }
    }
}
