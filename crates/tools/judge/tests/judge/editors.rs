//! Projects as editors save them, and start them.

use super::*;
use itertools::Itertools;
use test_support::{can, has};

/// An editor, the compiler that its project needs, and the project's files. The layouts follow public
/// repositories of beginners. `text_of` gives each file its text.
const LAYOUTS: [(&str, &str, &str); 12] = [
    (
        "intellij",
        "javac",
        ".idea/misc.xml add.iml src/Main.java src/Calc.java out/production/add/Main.class \
         out/artifacts/add_jar/add.jar",
    ),
    (
        "eclipse",
        "javac",
        ".classpath .project src/module-info.java src/app/Main.java src/app/Calc.java \
         bin/app/Main.class doc/element-list doc/script.js doc/member-search-index.js",
    ),
    (
        "netbeans",
        "javac",
        "build.xml manifest.mf nbproject/build-impl.xml src/app/Main.java src/app/Calc.java \
         build/classes/app/Main.class build/classes/app/Main.rs dist/README.TXT dist/Add.jar",
    ),
    (
        "maven",
        "javac",
        "pom.xml mvnw src/main/java/app/Main.java src/main/java/app/Calc.java \
         src/test/java/app/CalcTest.java target/classes/app/Main.class target/add-1.0.jar \
         target/site/jacoco/sort.js",
    ),
    (
        "gradle",
        "javac",
        "settings.gradle.kts gradlew gradle/wrapper/gradle-wrapper.jar app/build.gradle.kts \
         app/src/main/java/app/Main.java app/src/main/java/app/Calc.java app/build/libs/app.jar \
         app/build/reports/tests/js/report.js app/build/distributions/app.tar",
    ),
    (
        "pycharm",
        "python3",
        ".idea/add.iml venv/pyvenv.cfg venv/Scripts/activate_this.py app/__init__.py app/main.py \
         app/calc.py app/limits.py app/__pycache__/calc.cpython-312.pyc tests/test_calc.py",
    ),
    ("vscode-python", "python3", ".vscode/settings.json main.py calc.py tempCodeRunnerFile.py"),
    (
        "vscode",
        "g++",
        ".vscode/tasks.json main.cpp calc.cpp calc.h main.exe tempCodeRunnerFile.cpp",
    ),
    (
        "codeblocks",
        "g++",
        "add.cbp add.depend add.layout main.cpp src/calc.cpp include/calc.h bin/Debug/add.exe \
         obj/Debug/main.o",
    ),
    (
        "eclipse-cdt",
        "g++",
        ".cproject src/main.cpp src/calc.cpp src/calc.h Debug/makefile Debug/src/main.d",
    ),
    (
        "clion",
        "g++",
        ".idea/add.iml CMakeLists.txt main.cpp calc.cpp calc.h cmake-build-debug/CMakeCache.txt \
         cmake-build-debug/CMakeFiles/3.27/CompilerIdCXX/CMakeCXXCompilerId.cpp \
         cmake-build-debug/build.ninja cmake-build-debug/Testing/Temporary/LastTest.log",
    ),
    (
        "lazarus",
        "fpc",
        "add.lpi add.lps add.lpr units/calc.pas units/unfinished.pas backup/add.lpi backup/add.lpr backup/calc.pas \
         lib/x86_64-win64/calc.ppu lib/x86_64-win64/add.compiled add.exe",
    ),
];

/// The text of a file in a project whose `calc` joins two numbers with this operator.
fn text_of(name: &str, operator: char) -> String {
    let is_in_package = name.contains("app/");
    let package = if is_in_package { "package app;\n" } else { "" };
    let imports = if is_in_package { "from . import limits\n" } else { "" };
    let file = name.rsplit('/').next().unwrap();
    match file {
        "Main.java" => package.to_owned() + &java("Main", "Calc.of(a, b)", ""),
        "Calc.java" => format!("{package}class Calc {{ static int of(int a, int b) {{ return a {operator} b; }} }}"),
        "CalcTest.java" => format!("{package}import org.junit.Test;\nclass CalcTest {{}}"),
        "module-info.java" => "module app {}".into(),
        "main.py" => {
            let module = if is_in_package { "app.calc" } else { "calc" };
            format!("from {module} import of\nprint(of(*map(int, input().split())))\n")
        }
        "calc.py" => format!("{imports}def of(a, b):\n    return a {operator} b\n"),
        "unfinished.pas" => "{ To do. }\nunit unfinished; interface oops".into(),
        "limits.py" => "MOST = int(1e9)".into(),
        "__init__.py" => String::new(),
        "test_calc.py" => "import unittest\nunittest.main()\n".into(),
        "main.cpp" => format!("#include \"calc.h\"\n{}", ADD_C.replace("a + b", "of(a, b)")),
        "calc.cpp" => format!("int of(int a, int b) {{ return a {operator} b; }}"),
        "calc.h" => "int of(int a, int b);".into(),
        "add.lpr" if name.starts_with("backup") => "program add; begin end.".into(),
        "add.lpr" => {
            "program add; uses calc; {$R *.res} var a, b: integer; begin read(a, b); write(Sum(a, b)) end.".into()
        }
        "calc.pas" => format!(
            "unit calc; interface function Sum(a, b: integer): integer; implementation
             function Sum(a, b: integer): integer; begin Result := a {operator} b end; end."
        ),
        _ => "made by the editor (or its tools)\n".into(),
    }
}

/// Marks a right and a wrong project of each editor whose language has one of these compilers.
fn check_layouts(compilers: &[&str]) {
    let tools = with_package(&[]);
    let mut expected = Vec::new();
    for (editor, compiler, names) in LAYOUTS {
        if !compilers.contains(&compiler) || !has(compiler) {
            continue;
        }
        for (student, operator, verdict) in [("right", '+', "AC"), ("wrong", '-', "WA")] {
            for name in names.split_whitespace() {
                tools
                    .write(format!("class/{editor}.{student}/Add/{name}"), text_of(name, operator));
            }
            expected.push(format!("{editor}.{student} {verdict}"));
        }
    }
    if !expected.is_empty() {
        let (verdicts, ended) = verdicts_on_add(&tools, &[]);
        let sorted = |rows: Vec<String>| rows.into_iter().sorted().collect_vec();
        assert_eq!(sorted(verdicts), sorted(expected), "{}", ended.stdout);
    }
}

#[test]
fn an_editors_project_gets_its_true_mark() {
    check_layouts(&["python3", "g++", "fpc"]);
}

#[test]
#[ignore = "starts Java many times"]
fn slow_an_editors_java_project_gets_its_true_mark() {
    check_layouts(&["javac"]);
}

#[test]
fn a_python_project_is_started_as_its_editor_would() {
    let main = |module: &str| text_of("main.py", '+').replace("calc", module);
    let calc = text_of("calc.py", '+');
    let files = [
        ("ann/src/main.py", &*main("src.calc")),
        ("ann/src/calc.py", &calc),
        ("bob/adder/__init__.py", ""),
        ("bob/adder/__main__.py", &main(".calc")),
        ("bob/adder/calc.py", &calc),
        ("cy/src/main.py", &format!("open('src/zero.txt')\n{ADD_PY}")),
        ("cy/src/zero.txt", "0"),
        (
            "di/src/main.py",
            &format!("import os\nn = os.path.exists('src/1.txt')\nprint(n * {})", &ADD_PY[5..]),
        ),
        ("di/src/1.txt", "1"),
        ("ed/src/main.py", "input()\n[][0]"),
    ];
    if has("python3") {
        let (verdicts, ended) = mark_on_add(&files, &[]);
        assert_eq!(verdicts, ["ann AC", "bob AC", "cy AC", "di AC", "ed RE"]);
        let ways =
            ["started with the project on Python's path", "started in the top folder, as a module"];
        let last_row = ended.stdout.lines().find(|line| line.starts_with("class/ed")).unwrap();
        assert!(!last_row.contains("started"), "{last_row}");
        ended.expect(1, &ways);
    }
}

#[test]
#[ignore = "starts Java many times"]
fn slow_a_java_project_finds_its_data_files() {
    let reading = |file: &str| {
        let main = java("Main", &format!("a + b + new java.util.Scanner({file}).nextInt()"), "");
        main.replace("words)", "words) throws Exception")
    };
    let files = [
        ("ann/src/Main.java", &*reading("new java.io.File(\"src/zero.txt\")")),
        ("ann/src/zero.txt", "0"),
        ("bob/src/main/java/Main.java", &reading("Main.class.getResourceAsStream(\"/zero.txt\")")),
        ("bob/src/main/resources/zero.txt", "0"),
        ("cy/Main.java", &java("Main", "a + b", "oops")),
        ("cy/Main.jar", ""),
    ];
    if has("javac") {
        assert_eq!(mark_on_add(&files, &[]).0, ["ann AC", "bob AC", "cy ??"]);
    }
}

#[test]
fn a_right_program_runs_once_on_each_case() {
    let tools = with_package(&[]);
    let counting = format!("open({:?}, 'a').write('.')\n{ADD_PY}", tools.path("runs"));
    for name in ["ann/src/app/main.py", "bob/main.py", "bob/copy/main.py"] {
        tools.write(format!("class/{name}"), &counting);
    }
    tools.write("class/ann/src/app/input.txt", "7 7");
    if has("python3") {
        assert_eq!(verdicts_on_add(&tools, &["--unconfined"]).0, ["ann AC", "bob AC"]);
        assert_eq!(tools.read("runs").unwrap(), "....");
    }
}

#[test]
fn a_source_is_taken_as_it_was_saved() {
    let in_utf_16 = |text: &str| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec()
    };
    let delphi = "program add; {$APPTYPE CONSOLE} {$R *.res} uses System.SysUtils;
        var a, b: Integer; begin Read(a, b); Write(IntToStr(a + b)) end.";
    let with_malloc =
        format!("#include <stdlib.h>\n{}", ADD_C.replace("int a", "int *c = malloc(4), a"));
    let tools = with_package(&[("class/ann/ADD.C", &with_malloc), ("class/bob.dpr", delphi)]);
    for (name, text) in [("cy.c", ADD_C), ("di.py", ADD_PY), ("ed.rs", ADD_RS)] {
        tools.write(format!("class/{name}"), in_utf_16(text));
    }
    if has("g++") && has("fpc") && has("python3") {
        assert_eq!(verdicts_on_add(&tools, &[]).0, ["ann AC", "bob AC", "cy AC", "di AC", "ed AC"]);
        tools.call(&["judge", "add", "class/ed.rs"]).expect(0, &["2 passed"]);
    }
}

#[test]
fn a_java_source_without_a_class_may_have_any_name() {
    let source =
        "void main() { var in = new Scanner(System.in); IO.println(in.nextInt() + in.nextInt()); }";
    let version = tools().shell("javac --version").stdout;
    let major = version.split([' ', '.', '\n']).nth(1).and_then(|number| number.parse().ok());
    if can(major.unwrap_or(0) >= 25, "JDK 25") {
        let files =
            [("ann-lee.java", source), ("bob/1 (2).java", source), ("cy/Scanner.java", source)];
        assert_eq!(mark_on_add(&files, &[]).0, ["ann-lee AC", "bob AC", "cy AC"]);
    }
}
