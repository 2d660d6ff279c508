package submissions_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/longrun-casino/casino/cmd/casino/internal/submissions"
)

const (
	program = "#include \"dice.h\"\nint main() {}"
	helper  = "// main() is elsewhere\nint roll() { return 4; }"
	script  = "#!/bin/sh\n"
	part1   = `int main() { puts("Player rolled"); }`
	part2   = `int main() { puts("House wins!"); }`
	part3   = `int main() { puts("Play again?"); }`
)

type files map[string]string

func zipped(contents files) string {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		entry, _ := writer.Create(name)
		_, _ = entry.Write([]byte(contents[name]))
	}
	_ = writer.Close()
	return archive.String()
}

// find writes files into a folder named handed-in, and groups what some paths inside it hold.
func find(t *testing.T, contents files, paths ...string) []*submissions.Submission {
	t.Helper()
	folder, tree := filepath.Join(t.TempDir(), "handed-in"), fstest.MapFS{}
	for name, text := range contents {
		tree[name] = &fstest.MapFile{Data: []byte(text), Mode: 0o777}
	}
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	if paths == nil {
		paths = []string{"."}
	}
	class := submissions.Find(paths)
	t.Cleanup(func() { _ = class.Close() })
	return class.Submissions
}

// describe lists each student with the file names of their programs, or "none".
func describe(students []*submissions.Submission) string {
	var lines []string
	for _, student := range students {
		line := student.Student + ":"
		for _, p := range student.Programs() {
			switch {
			case p.Problem != "":
				line += " none"
			case p.Main != "":
				line += " " + filepath.Base(p.Main)
			default:
				line += " " + filepath.Base(p.Path)
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func TestFilesAreGroupedByStudent(t *testing.T) {
	for name, c := range map[string]struct {
		files files
		paths []string
		want  string
	}{
		"Canvas": {
			files: files{"submissions.zip": zipped(files{
				"a_101_501_p3.cpp": program, "a_101_502_dice.h": "", "b_c_LATE_102_503_p3-1.cpp": program,
				"d_103_504_lab.zip": zipped(files{"lab/p1.cpp": program, "__MACOSX/lab/._p1.cpp": ""}),
				"e_104_link.html":   "", "a_105_505_p2.cpp": program,
			})},
			want: "a (101): p3.cpp; a (105): p2.cpp; b_c: p3-1.cpp; d: p1.cpp; e: none",
		},
		"Moodle": {
			files: files{"Lab 6.zip": zipped(files{
				"Student É_7_assignsubmission_file_/p1.cpp": program, "Student É_7_assignsubmission_onlinetext_/onlinetext.html": "",
				"Student B_8_assignsubmission_file_p2.cpp": program, "Student C_9_assignsubmission_file/essay.pdf": "",
			})},
			paths: []string{"Lab 6.zip"},
			want:  "Student B: p2.cpp; Student C: none; Student É: p1.cpp",
		},
		"Blackboard": {
			files: files{
				"Lab 6_s1_attempt_2026-01-02-03-04-05.txt": "", "Lab 6_s1_attempt_2026-01-02-03-04-05_old.cpp": program,
				"Lab 6_s1_attempt_2026-01-03-00-00-00.txt": "", "Lab 6_s1_attempt_2026-01-03-00-00-00_p3.cpp": program,
				"Lab 6_s_2_attempt_2026-01-02-03-04-05.txt": "",
			},
			want: "s1: p3.cpp; s_2: none",
		},
		"git clones": {
			files: files{
				"lab-a/.git/hooks/x.c": program, "lab-a/src/main.c": program, "lab-a/build.sh": script,
				"lab-b/.git/HEAD": "", "lab-b/README.md": "",
			},
			want: "lab-a: main.c; lab-b: none",
		},
		"a zip file of a folder": {
			files: files{"x.zip": zipped(files{"Tuesday/a.cpp": program, "Tuesday/b.cpp": program})},
			paths: []string{"x.zip"},
			want:  "a: a.cpp; b: b.cpp",
		},
		"two classes": {
			files: files{"mon/a/p3.c": program, "mon/b/p3.c": program, "tue/a/p3.c": program, "tue/c/p3.c": program},
			want:  "a (mon): p3.c; b (mon): p3.c; a (tue): p3.c; c (tue): p3.c",
		},
		"loose files": {
			files: files{"a_p1.cpp": program, "a-Part 2.cpp": program, "a_p1": script, "a.out": script, "b.pdf": "", "README": ""},
			want:  "a: a-Part 2.cpp a_p1.cpp; b: none",
		},
		"one student's folder": {
			files: files{"p1.cpp": program, "part2/main.cpp": program, "utils.cpp": helper, "notes.pdf": ""},
			want:  "handed-in: p1.cpp main.cpp",
		},
		"a download for each part": {
			files: files{"part1.zip": zipped(files{"a_101_501_x.cpp": program}), "part2.zip": zipped(files{"a_101_601_y.cpp": program})},
			paths: []string{"part1.zip", "part2.zip"},
			want:  "a: x.cpp y.cpp",
		},
		"files named one by one": {
			files: files{"b/p3.cpp": program, "b/dice.cpp": helper, "b/p1.cpp": program, "a.c": program, "c.c": program, "c": script},
			paths: []string{"b/p3.cpp", "b/dice.cpp", "c", "a.c", "gone.c"},
			want:  "b: p3.cpp; c: c.c; a: a.c; gone: none",
		},
		"a teacher's own program hides nobody": {
			files: files{"a.c": program, "b.pdf": "", "c.c": helper, "solution.c": program},
			want:  "a: a.c; b: none; c: c.c; handed-in: solution.c",
		},
		"a teacher's own program in a zip file of a folder": {
			files: files{"x.zip": zipped(files{"tue/a/p3.c": program, "tue/b/p3.c": program, "tue/solution.c": program})},
			paths: []string{"x.zip"},
			want:  "a: p3.c; b: p3.c; x: solution.c",
		},
		"two classes of loose files": {
			files: files{"mon/a.c": program, "mon/b.c": program, "tue/c.c": program, "tue/d.c": program},
			want:  "a (mon): a.c; b (mon): b.c; c (tue): c.c; d (tue): d.c",
		},
		"two tries by one student, among other students": {
			files: files{"a/try.c": program, "a/again.c": program, "b/p3.c": program},
			want:  "a: again.c try.c; b: p3.c",
		},
		"a class with one program, beside another class": {
			files: files{"mon/a/p3.c": program, "mon/b/p3.c": program, "tue/c/p3.c": program, "tue/d/report.pdf": ""},
			want:  "a (mon): p3.c; b (mon): p3.c; c (tue): p3.c; d (tue): none",
		},
		"students whose names are common words": {
			files: files{"a/p3.c": program, "p101/p3.c": program, "New/p3.c": program, "Final/lab6.pdf": "", "include/dice.h": ""},
			want:  "a: p3.c; p101: p3.c; Final: none; New: p3.c",
		},
		"a folder of any name for each part": {
			files: files{"a/five/main.c": part1, "a/easy/main.c": part2, "a/full/main.c": part3, "b/p3.c": program},
			want:  "a: main.c main.c main.c; b: p3.c",
		},
		"one name written in several ways": {
			files: files{"a-b.c": program, "a-b_p1.c": program, "catP1.c": program, "catP2.c": program, "d_lab6_1.c": program, "d_lab6_2.c": program},
			want:  "a-b: a-b.c a-b_p1.c; cat: catP1.c catP2.c; d: d_lab6_1.c d_lab6_2.c",
		},
		"files named one by one, from folders with common names": {
			files: files{"a/part1/main.c": program, "a/part3/main.c": program, "b/src/p3.c": program},
			paths: []string{"a/part1/main.c", "a/part3/main.c", "b/src/p3.c"},
			want:  "a: main.c main.c; b: p3.c",
		},
		"a part that is not a program yet": {
			files: files{"a/p1.c": part1, "a/p3.c": "int Main() {}", "b/p1.c": part1, "b/p3.txt": program, "c/main.c": part3, "c/p3_dice.c": helper},
			want:  "a: p1.c p3.c; b: p1.c p3.txt; c: main.c",
		},
		"programs that are not the work": {
			files: files{"a/p3.c": program, "a/build/CMakeFiles/CompilerId.c": program, "b/p3.c": program, "b/tests/t.c": program},
			want:  "a: p3.c; b: p3.c",
		},
		"executables and text": {
			files: files{"a/run": script, "b/README": "echo", "c/code.txt": program, "d/x.exe": "MZ"},
			want:  "a: run; b: none; c: code.txt; d: none",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := describe(find(t, c.files, c.paths...)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestAPartIsReadFromTheName(t *testing.T) {
	for name, want := range map[string]int{
		"p1.cpp": 1, "P2-1.CPP": 2, "lab06p3.cpp": 3, "crapsPart_2.c": 2, "part 3/main.c": 3, "lab3.c": 0, "p12.c": 0, "group1.c": 0,
	} {
		if got := find(t, files{"a/" + name: program})[0].Programs()[0].Part; got != want {
			t.Errorf("%s is part %d, want %d", name, got, want)
		}
	}
}

func TestAHeaderIsFoundUnderTheNameThatIncludesIt(t *testing.T) {
	for _, header := range []string{"a_101_502_dice-2.h", "a_101_502_DICE.H", "a_101_502_dice (1).h", "dice.h"} {
		p := find(t, files{"a_101_501_p3.cpp": program, header: "// it"})[0].Programs()[0]
		if string(p.Files["dice.h"]) != "// it" {
			t.Errorf("with %s the files are %q", header, p.Files)
		}
	}
}

func TestAProgramIsBuiltWithTheNearestAndLatestOfItsOtherFiles(t *testing.T) {
	p := find(t, files{
		"a_101_501_dice.h": "// old", "a_101_502_dice.c": helper,
		"a_101_503_p3-1.c": program, "a_101_504_dice-1.h": "// new", "a_101_505_dice-1.c": helper,
	})[0].Programs()[0]
	if string(p.Files["dice.h"]) != "// new" || p.Helpers[0] != "dice-1.c" || p.Upload != 503 {
		t.Errorf("upload %d has the header %q and the helpers %v", p.Upload, p.Files["dice.h"], p.Helpers)
	}
	p = find(t, files{"a/part1/dice.c": helper, "a/part3/dice.c": helper, "a/part3/main.c": program})[0].Programs()[0]
	if p.Helpers[0] != "part3/dice.c" {
		t.Errorf("part3/main.c has the helpers %v", p.Helpers)
	}
}

func TestALaterCopyHasAHigherVersion(t *testing.T) {
	previous := -1
	for _, name := range []string{"p3.c", "p3-1.c", "p3 (3).c", "p3_v2.c", "p3_v2 (1).c", "p3_final.c", "p3_final-1.c"} {
		version := find(t, files{"a/" + name: program})[0].Programs()[0].Version
		if version <= previous {
			t.Errorf("%s has version %d, after %d", name, version, previous)
		}
		previous = version
	}
}

func TestUnpackingHasLimitsAndEveryStudentStillHasARow(t *testing.T) {
	nested, many, manySources := zipped(files{"p3.c": program}), files{}, files{}
	for range 3 {
		nested = zipped(files{"inner.zip": nested})
	}
	for i := range 20_001 {
		many[fmt.Sprint(i)] = ""
	}
	for i := range 201 {
		manySources[fmt.Sprint(i, ".h")] = ""
	}
	for want, archive := range map[string]string{
		"nested only 3 deep":        nested,
		"limit of 20000 files":      zipped(many),
		"limit of 200 source files": zipped(manySources),
		"limit of 1 MB":             zipped(files{"p3.c": program + strings.Repeat(" ", 1<<20)}),
		"limit of 64 MB":            zipped(files{"x.zip": strings.Repeat(" ", 64<<20+1)}),
		"cannot be opened as a zip": "not a zip file",
	} {
		students := find(t, files{"a.zip": archive, "b.c": program})
		if len(students) != 2 || !strings.Contains(students[0].Programs()[0].Problem, want) {
			t.Errorf("want %q, got %s: %q", want, describe(students), students[0].Programs()[0].Problem)
		}
	}
}

func TestNothingLeadsOutOfAStudentsFolder(t *testing.T) {
	escaping := "#include \"../../x.h\"\nint main() {}"
	p := find(t, files{"a.zip": zipped(files{"../../p3.c": escaping, `..\x.h`: "", "/etc/y.h": ""})})[0].Programs()[0]
	if names := slices.Sorted(maps.Keys(p.Files)); !slices.Equal(names, []string{"etc/y.h", "p3.c", "x.h"}) {
		t.Errorf("the files are %v", names)
	}

	find(t, files{"private.c": program, "class/a/notes": ""})
	if err := os.Symlink("../../private.c", "class/a/p3.c"); err != nil {
		t.Skip("there are no links here")
	}
	if p := submissions.Find([]string{"class"}).Submissions[0].Programs()[0]; !strings.Contains(
		p.Problem,
		"links are not followed",
	) {
		t.Errorf("a link gives %+v", p)
	}
}
