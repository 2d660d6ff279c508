package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

const sandboxExec = "/usr/bin/sandbox-exec"

// RunHelper does nothing on this system.
func RunHelper() {}

func available() error {
	if _, err := os.Stat(sandboxExec); err != nil {
		return fmt.Errorf("this version of macOS has no %s", sandboxExec)
	}
	return nil
}

// baseProfile denies everything that it does not list, which includes the network.
const baseProfile = `(version 1)
(deny default)
(allow process-exec sysctl-read file-read-metadata)
(allow signal (target self))
(allow file-read* file-map-executable
  (literal "/") (literal "/dev/null") (literal "/dev/zero") (literal "/dev/random") (literal "/dev/urandom")
  (subpath "/bin") (subpath "/usr/bin") (subpath "/usr/lib") (subpath "/usr/libexec") (subpath "/usr/share")
  (subpath "/System/Library") (subpath "/System/Cryptexes") (subpath "/System/Volumes/Preboot/Cryptexes")
  (subpath "/Library/Developer") (subpath "/Library/Apple") (subpath "/Applications/Xcode.app")
  (literal "/Library/Preferences/com.apple.dt.Xcode.plist")
  (subpath "/private/var/db/dyld") (subpath "/private/var/db/timezone") (subpath "/private/var/select")
  (subpath "/opt/homebrew/Cellar") (subpath "/usr/local/Cellar"))
(allow file-write-data (literal "/dev/null"))
(allow file-write* (subpath (param "PATH0")))
`

func platformCommand(ctx context.Context, policy Policy, args []string) *exec.Cmd {
	if !policy.Unconfined {
		args = append(sandboxArgs(policy), args...)
	}
	// The shell counts a file's size in blocks of 512 or 1,024 bytes. macOS ignores limits on memory.
	limits := fmt.Sprintf(`ulimit -c 0; ulimit -f %d; exec "$@"`, maxFileBytes/1024)
	command := exec.CommandContext(ctx, "/bin/sh", append([]string{"-c", limits, "sh"}, args...)...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return command
}

// sandboxArgs passes each path as a parameter, so that no file name is ever read as part of the profile.
func sandboxArgs(policy Policy) []string {
	args, profile := []string{sandboxExec}, baseProfile
	for i, path := range append([]string{policy.Work}, policy.Read...) {
		if resolved, err := filepath.EvalSymlinks(path); err == nil { // /var is a link to /private/var
			path = resolved
		}
		args = append(args, "-D", fmt.Sprintf("PATH%d=%s", i, path))
		profile += fmt.Sprintf("(allow file-read* file-map-executable (subpath (param \"PATH%d\")))\n", i)
	}
	if policy.StartsPrograms {
		profile += "(allow process-fork)\n"
	}
	return append(args, "-p", profile)
}
