//! Why a solver might not get the puzzle in the copy of its project, and what to do about it.

use std::fmt::{self, Display, Formatter};

use crate::stage::Doubt;

impl Display for Doubt {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::EnvironmentByPath(tool) => format!(
                "Your solver runs in a copy of your project, and {tool} has no environment for that. \
                 Run it with the environment's own python."
            ),
            Self::EditableInstall(file) => format!(
                "Your project is an editable install ({}), so it imports the original files. \
                 Put its source folder in PYTHONPATH.",
                file.display()
            ),
            Self::AbsolutePath(script) => format!(
                "{} names the input by an absolute path. Use a relative path.",
                script.display()
            ),
            Self::InputNotCopied => "Your input is not in your project's files or in the command. Give -i the input that your solver uses.".into(),
            Self::NotRebuilt => "If the input is compiled into the program, the command must build it too, as `make run` does.".into(),
            Self::PartialCopy => "The folder is very large, so not all of its files were copied.".into(),
        })
    }
}
