//! A fair program does not notice that it is confined.

use super::*;
use nix::sys::resource::{Resource, getrlimit};
use test_support::has;

const C: &str = r#"#include <stdio.h>
int main(void) {
    int a, b;
    fscanf(fopen("/dev/stdin", "r"), "%d %d", &a, &b);
    FILE *temporary = tmpfile();
    fprintf(temporary, "%d", a + b);
    rewind(temporary);
    fscanf(temporary, "%d", &a);
    fputs("a log", fopen("log.txt", "w"));
    fputs("a log", fopen("/dev/stderr", "w"));
    fprintf(fopen("/dev/stdout", "w"), "%d\n", a);
}"#;

const PYTHON: &str = "import multiprocessing, os, random, tempfile, threading
if __name__ == '__main__':
    with tempfile.TemporaryDirectory() as folder, multiprocessing.Pool(2) as pool:
        open(folder + '/a', 'w').write(str(random.SystemRandom().random()))
        os.rename(folder + '/a', 'log.txt')
        open(os.devnull, 'w').write(open('/proc/self/status').read())
        numbers = pool.map(int, open('/dev/stdin').read().split())
    threading.Thread(target=print, args=[sum(numbers)]).start()";

const JAVA: &str = r#"import java.nio.file.*;
public class Sum { public static void main(String[] words) throws Exception {
    var in = new java.util.Scanner(System.in);
    Path file = Files.createTempFile("sum" + new java.security.SecureRandom().nextInt(), "");
    Files.writeString(file, "" + (in.nextInt() + in.nextInt()));
    String sum = Files.readString(Files.move(file, Path.of("log.txt")));
    new Thread(() -> System.out.println(sum)).start();
} }"#;

const PASCAL: &str = "uses sysutils; var a, b: longint; log: text;
begin assign(log, GetTempFileName); rewrite(log); close(log); read(a, b); writeln(a + b) end.";

const RUST: &str = r#"fn main() {
    let text = std::fs::read_to_string("/dev/stdin").unwrap();
    std::fs::write(std::env::temp_dir().join("log"), &text).unwrap();
    let sum = move || text.split_whitespace().map(|word| word.parse::<i32>().unwrap()).sum::<i32>();
    println!("{}", std::thread::spawn(sum).join().unwrap());
}"#;

fn in_each_language() -> TestFolder {
    let tools = with_package(&[]);
    for (compiler, name, text) in [
        ("gcc", "ann.c", C),
        ("g++", "bob.cpp", C),
        ("python3", "cy.py", PYTHON),
        ("javac", "di.java", JAVA),
        ("fpc", "ed.pas", PASCAL),
        ("rustc", "flo.rs", RUST),
    ] {
        if has(compiler) {
            tools.write(format!("class/{name}"), text);
        }
    }
    tools
}

#[test]
#[ignore = "builds a program in each language"]
fn slow_each_language_has_temporary_files_threads_streams_and_a_log() {
    in_each_language().call(&["judge", "add", "class"]).expect(0, &[" 0 failed"]);
}

#[test]
#[ignore = "builds six languages twice"]
fn slow_so_has_a_sanitized_build_and_a_user_without_privileges() {
    let tools = in_each_language();
    tools.call(&["judge", "add", "class", "--sanitize"]).expect(0, &[" 0 failed"]);
    if nix::unistd::Uid::effective().is_root() {
        let line = r#"setpriv --bounding-set=-all --inh-caps=-all "$0" judge add class"#;
        tools.shell(line).expect(0, &[" 0 failed"]);
    }
}

#[test]
fn a_hand_in_gets_the_python_that_the_users_shell_would_start() {
    let tools = with_package(&[
        ("class/ann.py", &format!("import only_here\n{ADD_PY}")),
        ("shims/python3", "#!/bin/sh\nexec \"$PWD/env/bin/python\" \"$@\""),
    ]);
    if has("python3") {
        let line = r#"python3 -m venv --without-pip env && chmod +x shims/python3 &&
            touch "$(echo env/lib/*/site-packages)/only_here.py" && export PATH=$PWD/shims:$PATH &&
            "$0" judge add class && "$0" judge add class/ann.py"#;
        tools.shell(line).expect(0, &["1 passed, 0 failed", "2 passed, 0 failed"]);
    }
}

#[test]
fn a_hand_in_may_use_what_the_compiler_and_the_runner_name() {
    let tools = with_package(&[
        ("class/ann.c", "#include <course.h>"),
        ("course/course.h", ADD_C),
        ("tools/run", "#!/bin/sh\nexec \"$@\""),
    ]);
    let line = r#"chmod +x tools/run && "$0" judge add class --compiler 'gcc -Icourse' --runner tools/run"#;
    tools.shell(line).expect(0, &["1 passed"]);
}

#[test]
fn tmpfile_works_from_any_header_and_however_it_is_linked() {
    let spool = "#define _FILE_OFFSET_BITS 64\n#include <stdio.h>\n#define SPOOL tmpfile()\n";
    let source =
        format!("#include \"spool.h\"\n{}", ADD_C.replace("int a", "fputc(0, SPOOL); int a"));
    let tools = adding(&[("class/bob/spool.h", spool), ("class/bob/main.c", &source)]);
    tools.call(&["judge", "class", "--students"]).expect(0, &["1 passed"]);
    tools.call(&["judge", "class/bob/main.c", "--compiler=gcc -s -static"]).expect(0, &["AC "]);
}

#[test]
fn java_has_a_home_folder() {
    let logs = "static { try { new java.util.logging.FileHandler(); } \
        catch (java.io.IOException denied) { System.exit(1); } }";
    let tools = adding(&[("class/Main.java", &java("Main", "a + b", logs))]);
    if has("javac") {
        tools.call(&["judge", "class"]).expect(0, &["1 passed"]);
    }
}

#[test]
fn python_finds_the_time_zones_that_it_was_built_with() {
    // As conda's Python does, this one keeps them in a folder of its own.
    let settings = "import os\n\
        build_time_vars = {'TZPATH': os.path.dirname(os.path.dirname(__file__)) + '/zones'}";
    let tools = adding(&[("zones/Mars", ""), ("settings/own_settings.py", settings)]);
    tools.write("class/ann.py", format!("open({:?})\n{ADD_PY}", tools.path("zones/Mars")));
    if has("python3") {
        let python = "PYTHONPATH=$PWD/settings _PYTHON_SYSCONFIGDATA_NAME=own_settings";
        tools.shell(&format!(r#"{python} "$0" judge class"#)).expect(0, &["1 passed"]);
    }
}

#[test]
fn a_crash_starts_no_handler_of_core_dumps() {
    let line = "--cmd=grep -q 'core file size  *1 ' /proc/self/limits && echo 5";
    let (_, most) = getrlimit(Resource::RLIMIT_CORE).unwrap();
    if test_support::can(most > 0, "a hard limit on core dumps above 0") {
        adding(&[]).call(&["judge", line]).expect(0, &["AC "]);
    }
}
