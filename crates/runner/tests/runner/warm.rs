//! A Java program does in a warm JVM what it does in a process of its own.

use std::time::Duration;

use newgame_runner::{Run, Runner, Settings, Submission};
use newgame_testkit::{Folder, program};

/// Each case is a class, since a class is refused only when it is loaded. Those that must stay
/// warm come first.
const CASES: [&str; 8] = [
    "System.out.println(++Main.runs); System.out.close();",
    "try { System.out.print(1); System.exit(-1); } catch (Throwable any) { System.out.print(2); }",
    "new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} System.out.print(1); }).start();",
    "System.out.write('7'); System.setOut(null);",
    "System.out.print(1); new java.util.ArrayList<Integer>().get(0);",
    r#"System.out.print(System.setProperty("runs", "1"));"#,
    r#"System.out.print(new File("mark").exists()); new PrintWriter("mark").close();"#,
    "new FileOutputStream(FileDescriptor.out).write('7');",
];
const WARM_CASES: usize = 5;

#[test]
fn no_state_reaches_the_next_run() {
    let Some(_) = program(&["javac"]) else { return };
    let classes = CASES.iter().enumerate().map(|(index, code)| {
        format!("class Case{index} {{ static void run() throws Exception {{ {code} }} }}\n")
    });
    let calls = (0..CASES.len()).map(|index| format!("if (input == '{index}') Case{index}.run();"));
    let source = format!(
        "import java.io.*;\n{}class Main {{ static int runs; public static void main(String[] words) \
         throws Exception {{ int input = System.in.read(); {} }} }}",
        classes.collect::<String>(),
        calls.collect::<String>()
    );
    let folder = Folder::new().with("a.java", source);
    let settings = Settings { time_limit: Some(Duration::from_secs(60)), ..Settings::default() };
    let build = || Runner::build(&Submission::Source(folder.path("a.java")), &settings).unwrap();
    let seen = |run: Run| (run.output, run.errors, run.end, run.has_read_input);

    let mut runner = build();
    runner.run("").unwrap();
    for (index, code) in CASES.iter().enumerate() {
        // A refusal holds for good.
        if index > WARM_CASES {
            runner = build();
            runner.run("").unwrap();
        }
        // With no checked build, this starts a process.
        let alone = seen(runner.run_checked(&index.to_string()).unwrap());
        for _ in 0..2 {
            let run = runner.run(&index.to_string()).unwrap();
            assert_eq!(run.peak_memory.is_none(), index < WARM_CASES, "{code}");
            assert_eq!(seen(run), alone, "{code}");
        }
    }
}
