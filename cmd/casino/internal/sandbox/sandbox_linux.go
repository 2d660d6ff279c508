package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	landlockcalls "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// Landlock and seccomp bind the process that asks for them. So a command starts a helper, which is another copy of this
// program, and the helper confines itself and then turns into the untrusted program.
const helperName = "casino-sandbox"

func platformCommand(ctx context.Context, policy Policy, args []string) *exec.Cmd {
	encoded, _ := json.Marshal(policy) // strings and booleans cannot fail
	command := exec.CommandContext(ctx, "/proc/self/exe", append([]string{string(encoded)}, args...)...)
	command.Args[0] = helperName
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
	return command
}

// RunHelper must be called at the start of main. It returns at once, unless this process was started by [Command].
func RunHelper() {
	if len(os.Args) < 3 || os.Args[0] != helperName {
		return
	}
	runtime.LockOSThread() // the seccomp filters bind only the thread that loads them
	var policy Policy
	err := json.Unmarshal([]byte(os.Args[1]), &policy)
	if err == nil {
		err = restrictSelf(policy)
	}
	if err == nil {
		err = syscall.Exec(os.Args[2], os.Args[2:], os.Environ())
	}
	fmt.Fprintln(os.Stderr, "cannot start the program:", err)
	os.Exit(126)
}

func available() error {
	if version, err := landlockcalls.LandlockGetABIVersion(); err != nil || version < 1 {
		return errors.New("this Linux kernel has no Landlock, or has it turned off. It needs Linux 5.13 or later")
	}
	return nil
}

func restrictSelf(policy Policy) error {
	if err := limitResources(); err != nil {
		return err
	}
	// With its memory at the same addresses, a program that reads an unset variable behaves the same on every run. Some
	// containers refuse this, which is harmless.
	const addressesNotRandom = 0x0040000
	_, _, _ = unix.RawSyscall(unix.SYS_PERSONALITY, addressesNotRandom, 0, 0)
	if policy.Unconfined {
		return nil
	}
	// BestEffort lets an older kernel skip the rights that it does not know, which seccomp then covers. It would also
	// do nothing at all on a kernel with no Landlock, so that is checked first.
	if err := available(); err != nil {
		return err
	}
	rules := []landlock.Rule{landlock.RWDirs(policy.Work), landlock.RWFiles("/dev/null")}
	for _, path := range append(systemPaths(), policy.Read...) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	if err := landlock.V6.BestEffort().Restrict(rules...); err != nil {
		return err
	}
	return filterSystemCalls()
}

// systemPaths lists the system's programs, libraries and headers. It leaves out the rest of /etc, which has secrets,
// and /usr/src and /opt, where containers often keep the user's own files.
func systemPaths() []string {
	paths := []string{
		"/bin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store",
		"/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/localtime",
		"/dev/zero", "/dev/random", "/dev/urandom", "/usr/share",
	}
	return slices.Concat(paths, InstallationFolders("/usr"), InstallationFolders("/usr/local"))
}

func limitResources() error {
	// The limit on processes counts all of the user's threads, so it must start from how many there are already.
	var system unix.Sysinfo_t
	if err := unix.Sysinfo(&system); err != nil {
		return err
	}
	const extraThreads, maxMemoryBytes = 512, 4 << 30
	for resource, most := range map[int]uint64{
		unix.RLIMIT_CORE:  0,
		unix.RLIMIT_FSIZE: maxFileBytes,
		unix.RLIMIT_DATA:  maxMemoryBytes,
		unix.RLIMIT_NPROC: uint64(system.Procs) + extraThreads,
	} {
		var limit unix.Rlimit
		if err := unix.Getrlimit(resource, &limit); err != nil {
			return err
		}
		most = min(most, limit.Max)
		if err := unix.Setrlimit(resource, &unix.Rlimit{Cur: most, Max: most}); err != nil {
			return err
		}
	}
	return nil
}
