//! A small extension on the `godot` crate: a node and a reference-counted class.

use godot::classes::{INode, Node};
use godot::prelude::*;

struct RustSample;

#[gdextension]
unsafe impl ExtensionLibrary for RustSample {}

/// Burns down while it is in the tree.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct Torch {
    /// Seconds of light that are left.
    #[export]
    #[init(val = 1.0)]
    pub fuel: f64,
    base: Base<Node>,
}

#[godot_api]
impl Torch {
    #[constant]
    pub const CAPACITY: i32 = 10;

    #[signal]
    pub fn burned_out();

    #[func]
    pub fn refuel(&mut self, seconds: f64) {
        self.fuel = (self.fuel + seconds).min(f64::from(Self::CAPACITY));
        self.base_mut().set_process(true);
    }
}

#[godot_api]
impl INode for Torch {
    fn process(&mut self, delta: f64) {
        self.fuel = (self.fuel - delta).max(0.0);
        if self.fuel == 0.0 {
            self.base_mut().set_process(false);
            self.signals().burned_out().emit();
        }
    }
}

#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct Backpack {
    items: Array<GString>,
}

#[godot_api]
impl Backpack {
    #[func]
    pub fn add(&mut self, item: GString) {
        self.items.push(&item);
    }

    #[func]
    pub fn describe(&self) -> GString {
        let names: PackedStringArray = self.items.iter_shared().collect();
        GString::from(", ").join(&names)
    }
}
