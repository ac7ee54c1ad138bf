//! Whatever goes wrong in the engine fails the Rust test, and says why.

use godot::classes::{ClassDb, Node, Os, PhysicsServer2D};
use godot::prelude::*;
use rust_sample::Torch;

#[test]
#[should_panic(expected = "the body's own words")]
fn a_panic() {
    fake_godot::test(|_| panic!("the body's own words"));
}

#[test]
#[should_panic(expected = "the stub's own words")]
fn a_panic_in_a_stub() {
    fake_godot::test(|godot| {
        godot.stub("OS.get_name", |_| -> GString {
            panic!("the stub's own words")
        });
        Os::singleton().get_name();
    });
}

#[test]
#[should_panic(expected = "the listener's own words")]
fn a_panic_that_the_bindings_catch() {
    fake_godot::test(|godot| {
        let torch = godot.add_to_tree(Torch::new_alloc());
        torch
            .signals()
            .burned_out()
            .connect(|| panic!("the listener's own words"));
        godot.step_frames(90);
    });
}

#[test]
#[should_panic(expected = "on another thread")]
fn a_stub_that_is_called_on_another_thread() {
    fake_godot::test(|godot| {
        godot.stub("OS.get_name", |_| "Haiku");
        // The bindings leave this class out.
        let thread = ClassDb::singleton().instantiate("Thread");
        thread.call("start", vslice![Os::singleton().callable("get_name")]);
        thread.call("wait_to_finish", &[]);
    });
}

#[test]
#[should_panic(expected = "out of matches")]
fn a_printed_error() {
    fake_godot::test(|_| godot_error!("out of matches"));
}

#[test]
#[should_panic(expected = "Torch (created at failures::a_leak")]
fn a_leak() {
    fake_godot::test(|_| drop(Torch::new_alloc()));
}

#[test]
#[should_panic(expected = "PhysicsServer2D.get_process_info")]
fn an_unsupported_call() {
    fake_godot::test(|_| call_unsupported());
}

#[test]
#[should_panic(expected = "get_name")]
fn a_misspelled_stub() {
    fake_godot::test(|godot| godot.stub("OS.get_nmae", |_| "Haiku"));
}

#[test]
#[should_panic(expected = "SIGABRT (Aborted) while running the test")]
fn a_crash() {
    fake_godot::test(|_| std::process::abort());
}

struct Mine;

impl Mine {
    fn explode<T>(&self, _trigger: T) {
        std::process::abort();
    }
}

#[test]
#[should_panic(expected = "at <failures::Mine>::explode (")]
fn a_crash_in_a_generic_method() {
    fake_godot::test(|_| Mine.explode((1, "step")));
}

#[test]
#[should_panic(expected = "at failures::an_exit_with_status_zero")]
fn an_exit_with_status_zero() {
    fake_godot::test(|_| std::process::exit(0));
}

#[test]
#[should_panic(expected = "the second call")]
fn a_failure_after_a_pass() {
    fake_godot::test(|_| {});
    fake_godot::test(|_| panic!("the second call"));
}

#[test]
#[should_panic(expected = "cannot run inside another")]
fn a_test_inside_a_test() {
    fake_godot::test(|_| fake_godot::test(|_| {}));
}

#[test]
#[should_panic(expected = "did not load")]
fn an_engine_that_is_too_old() {
    fake_godot::Options {
        version: Some("4.1"),
        ..Default::default()
    }
    .test(|_| {});
}

#[test]
fn what_was_expected_or_taken_passes() {
    fake_godot::test(|godot| {
        godot.expect_finding("leak/object");
        drop(Node::new_alloc());
        godot.expect_error("later");

        godot_error!("now");
        assert_eq!(godot.take_errors(), ["now"]);
        godot_error!("later");

        call_unsupported();
        let findings = godot.take_findings();
        let serious: Vec<_> = findings.iter().filter(|finding| !finding.is_note).collect();
        assert_eq!(serious.len(), 1);
        assert_eq!(serious[0].subject, "PhysicsServer2D.get_process_info");
    });
}

fn call_unsupported() {
    PhysicsServer2D::singleton().call("get_process_info", vslice![0]);
}
