package marking

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/shlex"

	"github.com/longrun-casino/casino/cmd/casino/internal/sandbox"
	"github.com/longrun-casino/casino/cmd/casino/internal/submissions"
)

//go:embed support/support.c
var supportSource []byte

// A compiler builds the programs of one language.
type compiler struct {
	command []string // with its flags
	reads   []string // its own files, and the support object
	support string   // the object file of support/support.c
}

// newCompiler finds the compiler for a language, and tries it out by building the support object.
func (m *marker) newCompiler(ctx context.Context, language submissions.Language) (*compiler, error) {
	variable, name, flags := "CXX", "c++", []string{"-std=gnu++17"}
	if language == submissions.C {
		// Newer compilers refuse what older ones, which the student may have used, only warn about.
		variable, name, flags = "CC", "cc", []string{
			"-std=gnu17", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
		}
	}
	setting := cmp.Or(strings.TrimSpace(os.Getenv(variable)), name)
	words := splitCommand(setting)
	if words == nil {
		return nil, fmt.Errorf("there is no compiler %s here. %s, or set %s to the path of one",
			quote(setting), howToInstallACompiler(), variable)
	}
	isStandard := func(flag string) bool { return strings.HasPrefix(flag, "-std=") }
	if slices.ContainsFunc(words, isStandard) {
		flags = flags[1:]
	}
	folder := filepath.Join(m.scratch, "support-"+variable)
	c := &compiler{
		command: slices.Concat(words, flags), reads: append(compilerFiles(words), folder),
		support: filepath.Join(folder, "support.o"),
	}
	if err := writeFiles(folder, map[string][]byte{"support.c": supportSource}); err != nil {
		return nil, err
	}
	trial := m.execute(ctx, process{
		args:   append(slices.DeleteFunc(words, isStandard), "-x", "c", "-c", "support.c", "-o", "support.o"),
		policy: sandbox.Policy{Read: c.reads, Work: folder, StartsPrograms: true}, limit: compileTime,
	})
	if trial.err != nil {
		return nil, fmt.Errorf("the compiler %s does not work here (%w: %s). %s, or set %s to the path of another",
			quote(setting), trial.err, quote(firstError(trial.errors)), howToInstallACompiler(), variable)
	}
	return c, nil
}

// splitCommand reads a setting such as CC. That is a program, whose path may have spaces in it or quotes around it, and
// then any flags. It returns the program's absolute path and the flags, or nil if there is no such program.
func splitCommand(setting string) []string {
	for end := len(setting); end > 0; end = strings.LastIndex(setting[:end], " ") {
		if program, err := exec.LookPath(strings.Trim(setting[:end], `"'`)); err == nil {
			program, _ = filepath.Abs(program)
			flags, _ := shlex.Split(setting[end:])
			return append([]string{program}, flags...)
		}
	}
	return nil
}

// compilerFiles lists what a compiler that is outside the system's folders must be allowed to read.
func compilerFiles(command []string) (paths []string) {
	resolved, _ := filepath.EvalSymlinks(command[0])
	for _, program := range []string{command[0], resolved} {
		paths = append(paths, program)
		if folder := filepath.Dir(program); filepath.Base(folder) == "bin" {
			paths = append(paths, sandbox.InstallationFolders(filepath.Dir(folder))...)
		}
	}
	return paths
}

func howToInstallACompiler() string {
	switch runtime.GOOS {
	case "darwin":
		return "To install one, run: xcode-select --install"
	case "windows":
		return "To install one, get MinGW-w64 from https://www.msys2.org and put it on your PATH"
	}
	return "To install one on Debian or Ubuntu, run: sudo apt install g++"
}
