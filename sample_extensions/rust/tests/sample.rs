//! Tests as an extension's author would write them.

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::{Engine, Input};
use godot::prelude::*;
use rust_sample::{Backpack, Torch};

#[test]
fn backpack_lists_its_items() {
    fake_godot::test(|_| {
        let mut backpack = Backpack::new_gd();
        backpack.bind_mut().add("rope".into());
        backpack.call("add", vslice!["crème brûlée"]);

        let description: GString = backpack.bind().describe();
        assert_eq!(description.to_upper(), "ROPE, CRÈME BRÛLÉE");
    });
}

#[test]
fn torch_burns_down_in_the_tree() {
    fake_godot::test(|godot| {
        let torch: Gd<Torch> = godot.add_to_tree(Torch::new_alloc());
        godot.step_frames(30);
        assert!((torch.bind().fuel - 0.5).abs() < 1e-6);
    });
}

#[test]
fn torch_signals_once_when_it_burns_out() {
    fake_godot::test(|godot| {
        let torch = godot.add_to_tree(Torch::new_alloc());
        let emissions = Rc::new(Cell::new(0));
        let counter = emissions.clone();
        torch
            .signals()
            .burned_out()
            .connect(move || counter.set(counter.get() + 1));

        godot.step_frames(59);
        assert_eq!(emissions.get(), 0);
        godot.step_frames(60);
        assert_eq!(emissions.get(), 1);
    });
}

#[test]
fn torch_is_freed_at_the_end_of_the_frame() {
    fake_godot::test(|godot| {
        let mut torch = godot.add_to_tree(Torch::new_alloc());
        torch.queue_free();
        assert!(torch.is_instance_valid());
        godot.step_frames(1);
        assert!(!torch.is_instance_valid());
    });
}

#[test]
fn engine_methods_can_be_stubbed() {
    fake_godot::test(|godot| {
        godot.stub("Input.is_action_pressed", |arguments| {
            arguments[0].to_string() == "jump"
        });
        assert!(Input::singleton().is_action_pressed("jump"));
        assert!(!Input::singleton().is_action_pressed("duck"));
    });
}

#[test]
fn a_stub_may_hold_objects() {
    fake_godot::test(|godot| {
        let backpack = Backpack::new_gd();
        let held = backpack.clone();
        godot.stub("Engine.get_singleton", move |_| held.clone());
        let found = Engine::singleton().get_singleton("Inventory").unwrap();
        assert_eq!(found.cast::<Backpack>(), backpack);
    });
}

#[test]
fn torch_holds_its_capacity_on_each_version() {
    for version in ["4.6", "4.7"] {
        let options = fake_godot::Options {
            version: Some(version),
            ..Default::default()
        };
        options.test(|godot| {
            let mut torch = godot.add_to_tree(Torch::new_alloc());
            torch.bind_mut().refuel(100.0);
            assert_eq!(torch.get("fuel"), 10.0.to_variant());
        });
    }
}
