//! The known ways in which a solver gets past the copy, and reads the user's original files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

use super::project::Project;

/// Deep enough for `lib/python3.12/site-packages/NAME.pth`.
const DEEPEST_PACKAGE: usize = 4;

/// A sentence for each cause that may apply. They are told only if the solver cannot be judged.
pub fn causes(
    command: &[OsString],
    project: &Project,
    input: Option<&Path>,
    holders: &[PathBuf],
) -> Vec<String> {
    let program = Path::new(&command[0]);
    let mut causes = Vec::new();
    if let Some(tool) = ["poetry", "pipenv"]
        .into_iter()
        .find(|tool| program.file_stem().is_some_and(|name| name == *tool))
    {
        causes.push(format!(
            "{tool} picks its environment by the project's path, so it finds none for the copy. \
             Run the solver with that environment's own python instead."
        ));
    }
    if let Some(file) = editable_install(program, project) {
        causes.push(format!(
            "Your project is an editable install ({}), so its imports lead to the original files. \
             Put its source folder in PYTHONPATH, and the copy comes first.",
            file.display()
        ));
    }
    if let Some(script) = input.and_then(|input| script_with_absolute_path(command, input)) {
        causes.push(format!(
            "{} names the input by an absolute path, which leads to the original.",
            script.display()
        ));
    }
    if holders.is_empty() {
        causes.push("Your input stands in none of the files that were copied.".into());
    } else if input.is_none() && program.components().count() > 1 && command.len() == 1 {
        causes.push("If the input is compiled into the program, the command must build it too, as `make run` does.".into());
    }
    causes.extend(
        project
            .is_partial
            .then(|| "The copy lacks some files, as the folder is very large.".into()),
    );
    causes
}

/// The file by which an environment points back into the project.
fn editable_install(program: &Path, project: &Project) -> Option<PathBuf> {
    let of_program =
        program.parent().and_then(Path::parent).filter(|folder| folder.join("pyvenv.cfg").exists());
    let environments = env::var_os("VIRTUAL_ENV")
        .map(PathBuf::from)
        .into_iter()
        .chain(of_program.map(PathBuf::from));
    let folders = environments
        .chain(project.packages.iter().filter(|folder| !folder.ends_with("node_modules")).cloned());
    let entries =
        folders.flat_map(|folder| WalkDir::new(folder).max_depth(DEEPEST_PACKAGE)).flatten();
    entries.map(walkdir::DirEntry::into_path).find(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let points_back = |line: &str| {
            Path::new(line).is_absolute() && project.files.iter().any(|file| file.starts_with(line))
        };
        name.starts_with("__editable__")
            || path.extension().is_some_and(|ending| ending == "pth" || ending == "egg-link")
                && fs::read_to_string(path).is_ok_and(|text| text.lines().any(points_back))
    })
}

fn script_with_absolute_path<'a>(command: &'a [OsString], input: &Path) -> Option<&'a Path> {
    let folder = std::path::absolute(input).ok()?.parent()?.to_str()?.to_owned();
    let mut scripts = command.iter().map(Path::new).filter(|word| word.is_file());
    scripts.find(|script| fs::read_to_string(script).is_ok_and(|text| text.contains(&folder)))
}
