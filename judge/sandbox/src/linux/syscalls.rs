//! The seccomp filters.
//!
//! Calls are allowed by name, so one that a later kernel adds is refused. Among those left out:
//! sockets, `chmod`, `chown`, `utime`, `truncate`, `ptrace`, `io_uring`, shared memory, namespaces
//! and anything that takes another process's number.

use std::collections::BTreeMap;

use libc::*;
use rustix::process::Pid;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// A test of one argument, by its position.
type Condition = (u8, SeccompCmpOp, c_int);

/// A call, and conditions that must all hold. Of several rules for a call, any may match.
type Rule = (c_long, Vec<Condition>);

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files, as far as Landlock lets them be reached.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek,
    SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_mknodat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_umask,
    // Waiting, and talking over a socket pair.
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_futex,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_restart_syscall, SYS_sendto, SYS_recvfrom,
    // Memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Processes and threads.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_times, SYS_sched_getaffinity, SYS_getcpu,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max, SYS_sched_get_priority_min,
    // Signals and clocks.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime,
    SYS_timer_delete, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_getrandom, SYS_uname, SYS_sysinfo,
    // The supervisor needs these to start and end programs; each program's own filters narrow them.
    SYS_setpgid, SYS_kill, SYS_tkill, SYS_tgkill, SYS_seccomp, SYS_landlock_create_ruleset, SYS_landlock_add_rule,
    SYS_landlock_restrict_self,
];

/// Older forms of the same calls, which later architectures lack.
#[rustfmt::skip]
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[c_long] = &[
    SYS_access, SYS_alarm, SYS_arch_prctl, SYS_creat, SYS_dup2, SYS_epoll_create, SYS_epoll_wait, SYS_fork,
    SYS_getdents, SYS_getpgrp, SYS_getrlimit, SYS_link, SYS_lstat, SYS_mkdir, SYS_mknod, SYS_pause, SYS_pipe, SYS_poll,
    SYS_readlink, SYS_rename, SYS_renameat, SYS_rmdir, SYS_select, SYS_setrlimit, SYS_stat, SYS_symlink, SYS_time,
    SYS_unlink, SYS_vfork,
];
#[cfg(target_arch = "aarch64")]
const OLDER_FORMS: &[c_long] = &[38]; // `renameat`, for which libc has no name here
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
const OLDER_FORMS: &[c_long] = &[];

/// The calls that open a file, and the position of their flags.
const OPENS: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

/// What the supervisor and all its programs may call. All else seems not to exist, which makes
/// libraries fall back on older calls.
pub(super) fn allow_list() -> Result<BpfProgram, BackendError> {
    let masked = |argument, mask: c_int, value| vec![(argument, MaskedEq(mask as u64), value)];
    let mut rules: Vec<Rule> =
        HARMLESS.iter().chain(OLDER_FORMS).map(|&call| (call, Vec::new())).collect();

    // Before its third version, Landlock lets a file be emptied by opening it for reading.
    for &(call, flags) in OPENS {
        rules.push((call, masked(flags, O_TRUNC, 0)));
        rules.extend([O_WRONLY, O_RDWR].map(|mode| (call, masked(flags, O_ACCMODE, mode))));
    }
    // Shared anonymous memory can be kept without being resident, and so without being counted.
    rules.extend([MAP_SHARED, MAP_ANONYMOUS].map(|flag| (SYS_mmap, masked(3, flag, 0))));
    let namespaces = CLONE_NEWNS
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET
        | CLONE_NEWIPC
        | CLONE_NEWUTS
        | CLONE_NEWCGROUP;
    rules.push((SYS_clone, masked(0, namespaces | CLONE_PARENT, 0)));
    // A datagram socket could send to an address; these kinds reach only their twin.
    for kind in [SOCK_STREAM, SOCK_SEQPACKET] {
        rules.push((SYS_socketpair, vec![(0, Eq, AF_UNIX), (1, MaskedEq(0xF), kind)]));
    }
    rules.push((SYS_prlimit64, vec![(0, Eq, 0)]));

    let mut allow = |call, argument, values: &[c_int]| {
        rules.extend(values.iter().map(|&value| (call, vec![(argument, Eq, value)])))
    };
    allow(
        SYS_ioctl,
        1,
        &[TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as c_int),
    );
    allow(SYS_fcntl, 1, &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL]);
    allow(SYS_prctl, 0, &[PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS, PR_SET_PDEATHSIG]);
    compile(rules, SeccompAction::Errno(ENOSYS as u32), SeccompAction::Allow)
}

/// Keeps a program in its process group, where one signal ends all of it.
pub(super) fn stay_in_group() -> Result<BpfProgram, BackendError> {
    refusing(vec![(SYS_setpgid, Vec::new())])
}

/// Lets signals reach only this process and its group, where Landlock cannot scope them.
pub(super) fn signal_only(own: Pid) -> Result<BpfProgram, BackendError> {
    let other = (0, Ne, own.as_raw_pid());
    refusing(vec![
        (SYS_kill, vec![other.clone(), (0, Ne, 0), (0, Ne, -own.as_raw_pid())]),
        (SYS_tkill, vec![other.clone()]),
        (SYS_tgkill, vec![other]),
    ])
}

fn refusing(rules: Vec<Rule>) -> Result<BpfProgram, BackendError> {
    compile(rules, SeccompAction::Allow, SeccompAction::Errno(EPERM as u32))
}

fn compile(
    rules: Vec<Rule>,
    otherwise: SeccompAction,
    on_match: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    let condition = |(argument, test, value): Condition| {
        SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            u64::from(value.cast_unsigned()),
        )
    };
    let mut by_call: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (call, conditions) in rules {
        let alternatives = by_call.entry(call).or_default();
        if !conditions.is_empty() {
            alternatives.push(SeccompRule::new(
                conditions.into_iter().map(condition).collect::<Result<_, _>>()?,
            )?);
        }
    }
    SeccompFilter::new(by_call, otherwise, on_match, std::env::consts::ARCH.try_into()?)?.try_into()
}
