//! The solver and all the processes that it starts. They end when this is dropped, or `check` is killed.

use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap};

pub struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    #[cfg(unix)]
    watcher: std::process::Child,
}

impl ProcessTree {
    /// Nothing of ours runs after `kill -9`, but our end of a pipe is closed. So a shell is told the
    /// group's number through a pipe, waits for that to close, and then kills the group.
    #[cfg(unix)]
    pub fn start(command: Command) -> io::Result<Self> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read group && { read end; kill -s KILL -- -$group; }"]).process_group(0);
        let watcher =
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let child =
            CommandWrap::from(command).wrap(process_wrap::std::ProcessGroup::leader()).spawn()?;
        let tree = Self { child, watcher };
        if let Some(mut pipe) = tree.watcher.stdin.as_ref() {
            writeln!(pipe, "{}", tree.child.id())?;
        }
        Ok(tree)
    }

    /// With `KillOnDrop`, Windows itself ends the job when our handle to it is closed.
    #[cfg(windows)]
    pub fn start(command: Command) -> io::Result<Self> {
        use process_wrap::std::{JobObject, KillOnDrop};

        Ok(Self { child: CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()? })
    }

    /// The process that the command names. Those that it starts may outlive it.
    pub fn leader(&mut self) -> &mut dyn ChildWrapper {
        self.child.inner_mut()
    }
}

impl Drop for ProcessTree {
    /// Each step fails only if there is nothing left to end.
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        #[cfg(unix)]
        let _ = self.watcher.kill().and_then(|()| self.watcher.wait());
        let _ = self.leader().kill();
    }
}
