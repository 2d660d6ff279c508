package sandbox

import (
	"os"
	"slices"
	"strings"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

// allowedCalls are the system calls that compilers, shells and ordinary programs need. Landlock checks those that take
// a path. The list has nothing for the network, for changing a file's owner, mode or times, for reaching into another
// process, or for leaving the process group that is ended with the program.
const allowedCalls = `
	read readv pread64 preadv write writev pwrite64 pwritev lseek sendfile copy_file_range fadvise64
	open openat creat close close_range dup dup2 dup3 pipe pipe2 fcntl ioctl ftruncate fallocate fsync fdatasync
	stat lstat fstat fstatat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
	getdents getdents64 getcwd chdir fchdir umask mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
	brk mmap mremap munmap mprotect madvise mincore msync
	execve clone fork vfork wait4 waitid exit exit_group
	futex set_tid_address set_robust_list rseq arch_prctl sched_yield sched_getaffinity
	rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack restart_syscall
	kill tkill tgkill alarm pause setitimer getitimer
	poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
	time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep times getrusage getrandom
	getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups
	getrlimit setrlimit prlimit64 uname sysinfo`

// filterSystemCalls closes what Landlock leaves open. It does not depend on the kernel's version.
func filterSystemCalls() error {
	processor, err := arch.GetInfo("")
	if err != nil {
		return err
	}
	exists := func(call string) bool {
		_, known := processor.SyscallNames[call]
		return known
	}
	// Each call gets a filter of its own, because the library confuses the arguments of calls that share one.
	for call, cases := range refusedArguments() {
		group := seccomp.SyscallGroup{Action: seccomp.ActionErrno}
		for _, conditions := range cases {
			refused := seccomp.NameWithConditions{Name: call, Conditions: conditions}
			group.NamesWithCondtions = append(group.NamesWithCondtions, refused)
		}
		if !exists(call) {
			continue
		}
		if err := loadFilter(group, seccomp.ActionAllow); err != nil {
			return err
		}
	}
	// With no tracer attached, ActionTrace fails a call as "not implemented", so libraries fall back on older calls.
	// It also applies to the calls of any other instruction set, such as 32-bit x86.
	allowed := slices.DeleteFunc(strings.Fields(allowedCalls), func(call string) bool { return !exists(call) })
	return loadFilter(seccomp.SyscallGroup{Names: allowed, Action: seccomp.ActionAllow}, seccomp.ActionTrace)
}

func loadFilter(group seccomp.SyscallGroup, otherwise seccomp.Action) error {
	policy := seccomp.Policy{Syscalls: []seccomp.SyscallGroup{group}, DefaultAction: otherwise}
	return seccomp.LoadFilter(seccomp.Filter{NoNewPrivs: true, Policy: policy})
}

// refusedArguments lists, for some of the allowed calls, the cases in which they are refused after all.
func refusedArguments() map[string][]seccomp.ArgumentConditions {
	self := uint64(os.Getpid()) // the program will have this process's ID
	const newNamespaces = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWNET | unix.CLONE_NEWPID
	return map[string][]seccomp.ArgumentConditions{
		"kill":      {noneOf(0, self, 0)}, // 0 is the program's own process group
		"tkill":     {noneOf(0, self)},
		"tgkill":    {noneOf(0, self)},
		"prlimit64": {noneOf(0, self, 0)},
		"clone":     {{{Argument: 0, Operation: seccomp.BitsSet, Value: newNamespaces | unix.CLONE_PARENT}}},
		// Other commands of these two can have the kernel signal another process, or change a file's attributes.
		"fcntl": {noneOf(1,
			unix.F_DUPFD, unix.F_DUPFD_CLOEXEC, unix.F_GETFD, unix.F_SETFD, unix.F_GETFL, unix.F_SETFL)},
		"ioctl":  {noneOf(1, unix.TCGETS, unix.TIOCGWINSZ, setCloseOnExec)},
		"open":   truncatingWithoutWriting(1),
		"openat": truncatingWithoutWriting(2),
	}
}

const setCloseOnExec = 0x5451 // FIOCLEX

// noneOf is the case in which an argument has none of some values.
func noneOf(argument uint32, values ...uint64) (conditions seccomp.ArgumentConditions) {
	for _, value := range values {
		isOther := seccomp.Condition{Argument: argument, Operation: seccomp.NotEqual, Value: value}
		conditions = append(conditions, isOther)
	}
	return conditions
}

// truncatingWithoutWriting is the cases in which a file is emptied by opening it in a mode other than for writing.
// Landlock does not stop that before Linux 6.2.
func truncatingWithoutWriting(flags uint32) []seccomp.ArgumentConditions {
	has := func(bit uint64) seccomp.Condition {
		return seccomp.Condition{Argument: flags, Operation: seccomp.BitsSet, Value: bit}
	}
	return []seccomp.ArgumentConditions{
		{has(unix.O_TRUNC), {Argument: flags, Operation: seccomp.BitsNotSet, Value: unix.O_ACCMODE}},
		{has(unix.O_TRUNC), has(unix.O_WRONLY), has(unix.O_RDWR)},
	}
}
