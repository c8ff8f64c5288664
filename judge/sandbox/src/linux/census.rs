//! Finds and measures the supervisor's descendants through `/proc`.

use std::collections::HashSet;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;
use std::{fs, io};

use procfs::process::Process;
use procfs::{ProcResult, page_size, ticks_per_second};
use rustix::process::{Pid, getpid, set_child_subreaper};

use crate::watch::Census;

/// Makes orphans the supervisor's children rather than init's, so that none is lost sight of.
pub(crate) fn adopt_orphans() -> io::Result<()> {
    Ok(set_child_subreaper(Some(getpid()))?)
}

pub(super) fn own_children() -> ProcResult<Vec<u32>> {
    Process::myself()?.task_main_thread()?.children()
}

/// Measures all descendants, but stops once there are more than `enough` tasks.
pub(crate) fn census(enough: u64) -> Census {
    let mut census = Census::default();
    let mut pending = own_children().unwrap_or_default();
    let mut hidden_files = HashSet::new();
    while census.tasks <= enough
        && let Some(pid) = pending.pop()
    {
        // A process may end while it is being read.
        let _ = count_process(pid as i32, &mut census, &mut pending);
        for open in fs::read_dir(format!("/proc/{pid}/fd")).into_iter().flatten().flatten() {
            if let Ok(file) = fs::metadata(open.path())
                && file.is_file()
                && file.nlink() == 0
                && hidden_files.insert(file.ino())
            {
                census.hidden_disk += file.len();
            }
        }
    }
    census
}

fn count_process(pid: i32, census: &mut Census, children: &mut Vec<u32>) -> ProcResult<()> {
    census.pids.extend(Pid::from_raw(pid));
    let process = Process::new(pid)?;
    let whole = process.stat()?;
    let ticks = whole.utime + whole.stime + (whole.cutime + whole.cstime) as u64;
    census.cpu += Duration::from_millis(ticks * 1000 / ticks_per_second());
    census.tasks += whole.num_threads.max(1) as u64;

    // A process whose first thread has ended shows its memory only through the others.
    let mut pages = whole.rss;
    for task in process.tasks()?.flatten() {
        if let Ok(thread) = task.stat() {
            pages = pages.max(thread.rss);
            census.busy |= thread.state == 'R';
        }
        children.extend(task.children().unwrap_or_default());
    }
    census.memory += pages * page_size();
    Ok(())
}
