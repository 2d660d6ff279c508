package marking

import (
	"cmp"
	"context"
	"errors"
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

// Expand puts the programs in a folder, and in those below it, in that folder's place. A folder
// with none stays, as does one directly inside it, so that no student is left without a row.
func Expand(paths []string) (programs []string) {
	for _, path := range paths {
		before := len(programs)
		for _, entry := range entries(path) {
			found := programsAt(entry)
			if info, err := os.Stat(entry); found == nil && err == nil && info.IsDir() {
				found = []string{entry}
			}
			programs = append(programs, found...)
		}
		if len(programs) == before {
			programs = append(programs, path)
		}
	}
	return programs
}

// entries leaves out hidden files, and the copies of them that macOS puts in a zip file.
func entries(folder string) (paths []string) {
	all, _ := os.ReadDir(folder) // what cannot be read gets its own row
	for _, entry := range all {
		if name := entry.Name(); !strings.HasPrefix(name, ".") && name != "__MACOSX" {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

func programsAt(path string) (programs []string) {
	if info, err := os.Lstat(path); err == nil && info.IsDir() { // a link could lead in a circle
		for _, entry := range entries(path) {
			programs = append(programs, programsAt(entry)...)
		}
	} else if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && (compilerFor(path) != nil || isExecutable(path, uint32(info.Mode()))) {
		programs = []string{path}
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
