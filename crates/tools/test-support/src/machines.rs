//! Stand-ins for the machines that users have. Each returns the variables to set in a shell line.

use crate::process::{TestFolder, answered};

/// A snap's launcher needs privileges, which no confined process may gain.
pub const LIKE_A_SNAP: &str =
    "grep -q 'NoNewPrivs:.1' /proc/self/status && { echo 'cannot continue' >&2; exit 1; }";

impl TestFolder {
    /// A kernel that has this version of Landlock.
    pub fn with_landlock(&self, version: u8) -> String {
        self.write("old.c", include_str!("old_landlock.c"));
        let build = format!(r#"cc -shared -fPIC -DVERSION={version} -DSELF="\"$PWD/old.so\"""#);
        assert_eq!(self.shell(&format!("{build} old.c -o old.so")), answered(""));
        format!("LD_PRELOAD='{}'", self.path("old.so").display())
    }

    /// Launchers of these programs, first on the path. Each runs the shell line `check` before its program.
    pub fn with_launchers(&self, programs: &[&str], check: &str) -> String {
        for program in programs {
            let real = self.shell(&format!("command -v {program}")).stdout;
            let script = format!("#!/bin/sh\n{check}\nexec '{}' \"$@\"\n", real.trim_end());
            self.write(format!("launchers/{program}"), script);
        }
        assert_eq!(self.shell("chmod +x launchers/*"), answered(""));
        format!("PATH='{}':\"$PATH\"", self.path("launchers").display())
    }
}
