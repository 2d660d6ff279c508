package marking

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const compileTime = time.Minute

// compilerFor returns the command that compiles a file, or nothing if it is no source.
func compilerFor(path string) []string {
	switch extension := filepath.Ext(path); {
	case extension == ".c":
		return append(strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv("CC")), "cc")), "-x", "c")
	case slices.Contains([]string{".c", ".cc", ".cpp", ".cxx", ".c++"}, strings.ToLower(extension)):
		return append(strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv("CXX")), "c++")), "-x", "c++")
	}
	return nil
}

// Expand puts the programs in a folder, and in those below it, in that folder's place.
func Expand(paths []string) (programs []string) {
	for _, path := range paths {
		before := len(programs)
		_ = filepath.WalkDir(path, func(found string, entry fs.DirEntry, err error) error { // what cannot be read gets its own row
			if err == nil && found != path && strings.HasPrefix(entry.Name(), ".") && entry.IsDir() {
				return fs.SkipDir
			}
			if info, err := os.Stat(found); err == nil && info.Mode().IsRegular() && (compilerFor(found) != nil || isExecutable(found, uint32(info.Mode()))) {
				programs = append(programs, found)
			}
			return nil
		})
		if len(programs) == before {
			programs = append(programs, path)
		}
	}
	return programs
}

// build returns the executable to run.
func (m *marker) build(ctx context.Context, program, folder string) (executable string, _ *fault) {
	unbuilt := func(format string, args ...any) (string, *fault) { return "", newFault(Build, format, args...) }
	path, _ := filepath.Abs(program)
	compiler := compilerFor(path)
	switch info, err := os.Stat(path); {
	case err != nil:
		return unbuilt("It cannot be read: %v.", errors.Unwrap(err))
	case info.IsDir():
		return unbuilt("It is a folder with no program in it.")
	case compiler == nil && !isExecutable(path, uint32(info.Mode())), !info.Mode().IsRegular():
		return unbuilt("It is neither an executable nor a C or C++ file.")
	case compiler == nil:
		return path, nil
	}
	found, err := exec.LookPath(compiler[0])
	if err != nil {
		return unbuilt("There is no compiler %s here: install one, or set CC and CXX.", quote(compiler[0]))
	}
	compiler[0], _ = filepath.Abs(found)
	executable = filepath.Join(folder, "program.exe")
	e := m.execute(ctx, folder, "", compileTime, append(compiler, path, "-o", executable, "-lm")...)
	if e.err == nil {
		return executable, nil
	}
	lines := strings.Split(strings.ReplaceAll(e.errors, filepath.Dir(path)+string(filepath.Separator), ""), "\n")
	if at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error") || strings.Contains(line, "undefined") }); at >= 0 {
		return unbuilt("It does not compile: %s.", quote(lines[at]))
	}
	return unbuilt("It does not compile: %v.", e.err)
}
