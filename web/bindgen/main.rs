//! `bindgen MODULE FOLDER` writes the module there, with the JavaScript that loads it, its types,
//! and those of the protocol.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

/// Some types and all that they need, for one file. ts-rs would write a file for each.
#[derive(Default)]
struct Declarations(BTreeSet<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some()
            && self.0.insert(format!("export {}\n", T::decl(&Config::new())))
        {
            T::visit_dependencies(self);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut types = Declarations::default();
    types.visit::<protocol::Request>();
    types.visit::<protocol::Replies>();
    types.visit::<protocol::Refusal>();
    fs::create_dir_all(folder)?;
    fs::write(Path::new(folder).join("protocol.d.ts"), String::from_iter(types.0))?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    Ok(bindgen
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(false)
        .generate(folder)?)
}
