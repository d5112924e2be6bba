//! Folders of cases as people keep them.

use super::*;

/// Judges `cat`, which is right when an answer is the same as its input.
fn judge(tools: &TestFolder, arguments: &[&str]) -> Ended {
    tools.call(&[&["judge", "--cmd=cat"], arguments].concat())
}

#[test]
fn every_layout_is_paired() {
    let tools = tools();
    let names = "a.in a.out b.c.in b.c.ans sch.in7 sch.out7 more/d.in more/d.out Input1.txt OUTPUT1.TXT 1.in.txt 1.out.txt \
                 01 01.a x.inp x.out sch.in.3 sch.out.3 in/5 out/5 t/input/6.txt t/Output/6.txt";
    for (index, name) in names.split_whitespace().enumerate() {
        tools.write(format!("cases/sch/{name}"), format!("{}\n", index / 2));
    }
    let all = ["sch/a ", "sch/b.c ", "sch/sch.in7 ", "sch/more/d ", "11 passed, 0 failed"];
    judge(&tools, &["--fixtures=cases"]).expect(0, &all).without(&["left out"]);
    judge(&tools, &["sch", "--fixtures=cases/sch"]).expect(0, &all);
    judge(&tools, &["--fixtures=cases/sch"]).expect(0, &["problem/b.c ", "11 passed"]);
    tools.call(&["judge", "--fixtures=cases/sch"]).expect_stderr(2, &["name the one problem"]);
    judge(&tools, &["praise", "--fixtures=cases"]).expect_stderr(2, &["no cases for praise"]);
    tools.write("cases/sch/lonely.in", "");
    judge(&tools, &["--fixtures=cases"]).expect(
        1,
        &["sch/lonely", "has no .out or .ans file", "11 passed, 0 failed, 1 not judged"],
    );
    tools.write("cases/stray.in", "");
    judge(&tools, &["--fixtures=cases"]).expect_stderr(2, &["stray.in would not be run"]);
}

#[test]
fn whatever_is_left_out_is_named() {
    let tools = tools();
    for name in [
        "a.in",
        "a.out",
        "q1.txt",
        "more.zip",
        "old/x",
        "old/y",
        "beyond/b.in",
        "beyond/b.out",
        "._a.in",
        "__MACOSX/a.in",
        "\x1B[2J",
    ] {
        tools.write(format!("t/{name}"), "1\n");
    }
    tools.shell("ln -s nowhere t/gone.in; ln -s . t/loop; mkfifo t/pipe.in");
    let named = [
        "t/q1.txt",
        "t/more.zip: unpack it",
        "t/old/: ",
        "t/beyond: ",
        "t/gone.in",
        "t/loop",
        "t/pipe.in",
        "1 passed, 0 failed",
    ];
    judge(&tools, &["praise", "--fixtures=t"])
        .expect(2, &named)
        .without(&["._a", "MACOSX", "old/x", "\x1B"]);
}

#[test]
fn an_answer_file_is_read_as_meant() {
    let tools = tools();
    let text = "点 b\n-\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        "\u{FEFF}点 b\r\n-\r\n".encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    let saved =
        ["\u{FEFF}点 b\n-", "点 b \r\n-\r\n\r\n\n", "点 b\n-\n\x1A", "点 b\r-\r", "点\u{A0}b\n-"]
            .map(Vec::from);
    for (number, answer) in
        saved.into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]).enumerate()
    {
        tools.write(format!("{number}.in"), text);
        tools.write(format!("{number}.out"), answer);
    }
    tools.write("0.ans", text);
    judge(&tools, &["praise", "--fixtures=."]).expect(0, &["7 passed"]).without(&["warning"]);
    tools.write("0.ans", "other");
    judge(&tools, &["praise", "--fixtures=."])
        .expect(0, &["warning: ./0.out and ./0.ans disagree; ./0.out is used"]);
}

#[test]
fn a_new_problem_may_share_its_name_with_the_program() {
    let tools =
        with_files(&[("a.out", "#!/bin/sh\necho 1; echo 2"), ("t/1.in", ""), ("t/1.out", "1 2")]);
    tools
        .shell(r#"chmod +x a.out && "$0" judge a --cmd ./a.out --fixtures t"#)
        .expect(0, &["AC  a/1"]);
}
