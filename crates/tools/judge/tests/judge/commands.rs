//! `--cmd`, and the folder that a program runs in.

use super::*;
use test_support::has;

#[test]
fn each_way_of_input_is_what_it_says() {
    for (io, line) in [
        ("--io=stdin", "test -f /dev/stdin && ! test -e sch.in && grep -q 10 && echo 1 3 2"),
        ("--io=pipe", "test -p /dev/stdin && grep -q 10 && echo 1 3 2"),
        ("--io=file", "grep -q 10 sch.in && echo 1 3 2 >sch.out"),
        (PATIENT, "grep -q 10 sch.in && grep -q 10 && echo debugging && echo 1 3 2 >sch.out"),
    ] {
        judge_command(&tools(), line, &[io]).expect(0, &["AC "]);
    }
}

#[test]
fn a_command_means_what_it_means_in_the_users_folder() {
    let tools = with_files(&[
        ("work/1", ""),
        ("build/sol", "#!/bin/sh\necho 1 3 2"),
        ("work/my sub/answer", "1 3 2"),
        (
            "work/my sub/run.sh",
            "cd \"$(dirname \"$0\")\" && grep -q 10 sch.in && cat answer >sch.out",
        ),
        ("work/my sub/sch.out", "mine"),
        (
            "work/run.sh",
            "cd \"$(dirname \"$(readlink -f \"$0\")\")\" && grep -q 10 sch.in && echo 1 3 2",
        ),
    ]);
    tools.shell("chmod +x build/sol");
    for line in [
        "echo 1 3 2",
        "../build/sol",
        "exec ../build/sol",
        "sh \"my sub/run.sh\"",
        "sh run.sh",
        "cd ../build && ./sol",
        "cat my*/answer",
    ] {
        tools
            .shell(&format!(r#"cd work && "$0" judge sch {SAMPLE} --cmd '{line}'"#))
            .expect(0, &["AC "]);
    }
    assert_eq!(tools.read("work/my sub/sch.out").unwrap(), "mine");
}

#[test]
fn python_finds_its_package_and_gets_its_allowance() {
    let tools = with_files(&[
        ("pkg/__main__.py", "from . import answer"),
        ("pkg/answer.py", "print(1, 3, 2)"),
        ("run.sh", "exec python3 -m pkg"),
    ]);
    if has("python3") {
        for line in ["python3 -m pkg", "sh run.sh"] {
            judge_command(&tools, line, &[]).expect(0, &["Python gets an allowance of 4s"]);
        }
        judge_command(&tools, "python3 -m pkg", &[PATIENT]).expect(0, &[]).without(&["allowance"]);
        assert!(!tools.path("pkg/__pycache__").exists());
    }
}

#[test]
fn java_finds_its_package_and_gets_its_allowance() {
    let main = "package app; class Main { public static void main(String[] a) { System.out.println(\"1 3 2\"); } }";
    let tools = with_files(&[("app/Main.java", main)]);
    if has("javac") {
        assert_eq!(tools.shell("javac -d out app/Main.java"), answered(""));
        judge_command(&tools, "java -cp out:. app.Main", &[])
            .expect(0, &["Java gets an allowance of 4s", "on its heap"]);
        tools
            .shell(r#"cd out && "$0" judge sch --case=sample-1 --cmd 'java app.Main'"#)
            .expect(0, &["AC "]);
    }
}

#[test]
fn a_command_spoils_neither_the_users_files_nor_the_next_case() {
    let own = [("sch.in", "mine"), ("sch.out", "mine"), ("notes", "mine"), ("doomed", "mine")];
    let tools = with_files(&own);
    let line = "[ $(cat notes) = mine ] && rm doomed && mkdir new && echo spoilt >>notes && echo spoilt >sch.in && echo 1 3 2 >sch.out";
    tools.write("cases/a.in", "");
    tools.write("cases/b.in", "");
    tools.shell("echo 1 3 2 | tee cases/a.out cases/b.out");
    tools.call(&["judge", "sch", "--fixtures=cases", "--cmd", line]).expect(0, &["2 passed"]);
    own.iter().for_each(|(name, text)| assert_eq!(tools.read(name).unwrap(), *text));
}

#[test]
fn a_link_that_a_command_leaves_is_not_followed_when_tidying() {
    let tools = with_files(&[("sub/sch.in", "mine")]);
    let swap = format!(
        "rm -r sub && ln -s \"$(dirname {})\" sub; echo 1 3 2",
        tools.path("sub/absent").display()
    );
    judge_command(&tools, &swap, &[]).expect(0, &["AC "]);
    assert_eq!(tools.read("sub/sch.in").unwrap(), "mine");
}

#[test]
fn an_answer_cannot_be_written_into_the_users_folder() {
    let tools = with_files(&[("sch.out", "mine"), ("notes", "")]);
    let outside = format!("echo 1 3 2 >$(dirname {})/sch.out", tools.path("notes").display());
    if is_held() {
        judge_command(&tools, &outside, &[]).expect(1, &["it was denied", "sch.out"]);
        assert_eq!(tools.read("sch.out").unwrap(), "mine");
    }
}

#[test]
fn scripts_that_keep_files_beside_them_are_right() {
    for name in ["sch_temp_file.py", "sch_beside_script.py"].into_iter().filter(|_| has("python3"))
    {
        let tools = with_program(name);
        tools.write("sch.out", "mine");
        for case in ["t/1", "t/2"] {
            tools.write(format!("{case}.in"), test_support::entry::INPUT);
            tools.write(format!("{case}.out"), test_support::entry::ANSWER);
        }
        for solution in [name, &format!("--cmd=python3 {name}")] {
            tools
                .call(&["judge", "sch", solution, "--fixtures=t", PATIENT])
                .expect(0, &["2 passed, 0 failed"]);
        }
        assert_eq!(tools.shell("cat sch.out; ls | wc -l"), answered("mine3\n"));
    }
}

#[test]
fn a_large_folder_is_linked_and_not_copied() {
    let tools = tools();
    (0..3000).for_each(|number| tools.write(format!("file{number}"), "1 3 2"));
    judge_command(
        &tools,
        "[ $(find . -type f | wc -l) -lt 40 ] && [ $(cat file* | wc -c) = 15000 ] && cat file7",
        &[],
    )
    .expect(0, &["AC "]);
}

#[test]
fn wrong_calls_exit_with_2() {
    let tools = with_files(&[("sol.py", ""), ("sol.hs", "")]);
    for (arguments, complaint) in [
        (&["silver"][..], "invalid value 'silver'"),
        (&["silver", "--fixtures=."], "give a source file or --cmd"),
        (&["--cmd=true"], "name the problem"),
        (&["sol.py"], "name the problem"),
        (&["sch", "--cmd=./missing"], "cannot start ./missing"),
        (&["sch", "missing.c"], "cannot find missing.c"),
        (&["sch", "sol.hs"], "in no known language"),
        (&["sch", "sol.py", "--cmd=true"], "only one of them"),
        (&["sch", "sol.py", "--sanitize"], "for C and C++"),
        (&["sch", "--compiler=gcc"], "--compiler goes with"),
        (&["sch", "--cmd=true", "--case=missing"], "no case is called missing"),
        (&["sch", "--fixtures=."], "no cases for sch; the names understood are X.in"),
        (&["sch", "--fixtures=missing"], "missing is not a folder"),
        (&["sch", "--time-limit=0"], "above zero"),
    ] {
        tools.call(&[&["judge"], arguments].concat()).expect_stderr(2, &[complaint]);
    }
}
