//! The shell scripts around the tools. A mock of Cargo shows what they ask of it.

use super::*;

#[test]
fn a_script_acts_on_its_own_checkout_through_a_link_and_builds_where_it_is_told() {
    let tools = with_files(&[
        (
            "bin/cargo",
            "#!/bin/sh\nfor last; do :; done\necho \"Compiling in $PWD\"
            mkdir -p \"$last/tools\" && ln -sf \"$JUDGE\" \"$last/tools/judge\"",
        ),
        ("copy/fixtures/praise/sample.in", "1\nann 1 1\n"),
        ("copy/fixtures/praise/sample.out", "only in the copy"),
    ]);
    let line = format!(
        r#"cp -R '{}/scripts' copy/ && chmod +x bin/cargo && ln -s ../copy/scripts/judge.sh bin/j &&
           JUDGE=$0 PATH=$PWD/bin:$PATH CARGO_TARGET_DIR=elsewhere j praise --case sample --cmd 'echo only in the copy'"#,
        root().display()
    );
    tools
        .shell(&line)
        .expect(0, &["1 passed, 0 failed"])
        .expect_stderr(0, &["Building the judge", "/copy\n"]);
    assert!(tools.path("elsewhere/tools/judge").exists() && !tools.path("copy/target").exists());
}
