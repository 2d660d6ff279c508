package submissions

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A Program is one thing to mark: a source file with a main function, or an executable.
type Program struct {
	Path    string
	Part    int  // of the craps lab, if its name or its folder says so, and otherwise 0
	Version int  // higher for a later copy of the same file
	IsNamed bool // the teacher named it as an argument
	Place   int  // among the arguments, of the one that it came from

	// Problem is a sentence that says why it cannot be run. If it is set, nothing below is.
	Problem string
	// IsAbsent means that the student has no program, and that this stands in for one.
	IsAbsent bool

	// A program that is source code has these.
	Language Language
	Files    map[string][]byte // the student's sources and headers, by relative paths that stay inside a folder
	Main     string            // the key of the file with the main function
	Helpers  []string          // the keys of the files with no main function, which it may need to be linked with

	// Executable reads any other program.
	Executable func() ([]byte, error)
	IsScript   bool
}

// Programs returns a student's programs, of which there is always at least one. Source code is always preferred to an
// executable, which may have been built from an older version of it.
func (s *Submission) Programs() []Program {
	code, problems := s.readCode()
	var programs []Program
	for _, main := range code.mains {
		if place, wanted := s.placeOf(main); wanted {
			program := s.describe(main, place)
			code.fill(&program, main)
			programs = append(programs, program)
		}
	}
	for _, f := range s.files {
		place, wanted := s.placeOf(f)
		switch {
		case !wanted:
		case problems[f] != nil && (s.named != nil || len(code.mains) == 0 || languageOf(f.Name) != ""):
			program := s.describe(f, place)
			program.Problem = fmt.Sprintf("It cannot be read: %v.", problems[f])
			programs = append(programs, program)
		case languageOf(f.Name) == "" && !slices.ContainsFunc(code.mains, func(main *File) bool { return s.replaces(main, f) }):
			if system := executableFor(f); system != "" {
				programs = append(programs, executable(s.describe(f, place), f, system))
			}
		}
	}
	if len(programs) == 0 {
		return []Program{s.absent()}
	}
	return programs
}

// placeOf reports whether a file is to be marked, and its place among the arguments. When the teacher names an
// executable, the source that it was built from is marked in its place.
func (s *Submission) placeOf(f *File) (place int, wanted bool) {
	if s.named == nil {
		return s.place, true
	}
	place, wanted = s.named[f]
	for _, other := range s.files {
		otherPlace, named := s.named[other]
		if named && !wanted && languageOf(f.Name) != "" && s.replaces(f, other) && executableFor(other) != "" {
			place, wanted = otherPlace, true
		}
	}
	return place, wanted
}

// replaces reports whether a source file is to be marked instead of an executable.
func (s *Submission) replaces(source, executable *File) bool {
	_, sourceIsNamed := s.named[source]
	hasDefaultName := executable.Name == "a.out" || executable.Name == "a.exe"
	return s.named == nil || sourceIsNamed || hasDefaultName || strings.EqualFold(stem(source.Name), stem(executable.Name))
}

func (s *Submission) describe(f *File, place int) Program {
	program := Program{Path: f.Path, Part: partNamed(f.Name), Version: version(f.Name), Place: place}
	program.IsNamed = s.named != nil
	if program.Part == 0 {
		_, folder, fromSite := parseCourseSiteName(filepath.Base(filepath.Dir(f.Path)))
		if !fromSite {
			folder = filepath.Base(filepath.Dir(f.Path))
		}
		if folder != s.Student {
			program.Part = partNamed(folder)
		}
	}
	return program
}

func executable(program Program, f *File, system string) Program {
	program.IsScript = system == "script"
	if system != runtime.GOOS && (!program.IsScript || runtime.GOOS == "windows") {
		program.Problem = "It is an executable for another operating system. Ask for its source code."
		return program
	}
	program.Executable = func() ([]byte, error) { return f.readAll(maxExecutableSize) }
	return program
}

func (s *Submission) absent() Program {
	program := Program{Path: s.Path, Place: s.place, IsAbsent: true, Problem: "Nothing was handed in."}
	var names []string
	for _, f := range s.files {
		if _, wanted := s.placeOf(f); wanted {
			names = append(names, filepath.Base(f.Path))
		}
	}
	const mostNamed = 3
	if len(names) > mostNamed {
		names = append(names[:mostNamed], "and more")
	}
	if len(names) > 0 {
		program.Problem = "There is no C or C++ file and no executable, only " + strings.Join(names, ", ") + "."
	}
	return program
}

// code is a student's source files and headers, read into memory.
type code struct {
	files   map[string][]byte // by key, which is a relative path
	keys    map[*File]string
	mains   []*File
	helpers []string
}

func (s *Submission) readCode() (c code, problems map[*File]error) {
	c, problems = code{files: map[string][]byte{}, keys: map[*File]string{}}, map[*File]error{}
	var sources, textFiles []*File
	for _, f := range s.files {
		switch {
		case f.problem != nil:
			problems[f] = f.problem
		case languageOf(f.Name) != "" || isHeader(f.Name):
			sources = append(sources, f)
		case strings.EqualFold(path.Ext(f.Name), ".txt"):
			textFiles = append(textFiles, f)
		}
	}
	if len(sources) > maxSourceFiles {
		first := sources[0]
		return c, map[*File]error{first: fmt.Errorf("there are more than the limit of %d source files", maxSourceFiles)}
	}
	root := commonFolder(slices.Concat(sources, textFiles))
	var withoutMain []*File
	for _, f := range sources {
		text, err := f.text()
		if err != nil {
			problems[f] = err
			continue
		}
		key := c.add(root, f, text)
		if languageOf(f.Name) != "" && definesMain(text) {
			c.mains = append(c.mains, f)
		} else if languageOf(f.Name) != "" {
			c.helpers, withoutMain = append(c.helpers, key), append(withoutMain, f)
		}
	}
	for i := 0; len(sources) == 0 && i < min(len(textFiles), maxSourceFiles); i++ { // code that was saved as plain text
		if text, _ := textFiles[i].text(); definesMain(text) && strings.Contains(string(text), "#include") {
			c.add(root, textFiles[i], text)
			c.mains = append(c.mains, textFiles[i])
		}
	}
	if len(c.mains) == 0 && len(withoutMain) > 0 { // the compiler will say what is wrong with it
		c.mains, c.helpers = withoutMain[:1], c.helpers[1:]
	}
	c.restoreIncludedNames()
	return c, problems
}

// commonFolder returns the deepest folder that holds all of some files.
func commonFolder(files []*File) (folder string) {
	for i, f := range files {
		if i == 0 {
			folder = filepath.Dir(f.Path)
		}
		for folder != filepath.Dir(folder) && !strings.HasPrefix(f.Path, folder+string(filepath.Separator)) {
			folder = filepath.Dir(folder)
		}
	}
	return folder
}

func (c *code) add(root string, f *File, text []byte) (key string) {
	folder, _ := filepath.Rel(root, filepath.Dir(f.Path))
	key = path.Join(filepath.ToSlash(folder), f.Name)
	for !filepath.IsLocal(key) || c.files[key] != nil {
		key = "_" + strings.ReplaceAll(path.Base(key), ":", "_")
	}
	c.files[key], c.keys[f] = append([]byte{}, text...), key
	return key
}

// restoreIncludedNames also files a header under the name by which it is included. That may differ from its own in
// letter case, in its folder, or by a number that the course site added.
func (c *code) restoreIncludedNames() {
	own := slices.Sorted(maps.Keys(c.files))
	slices.SortStableFunc(own, func(a, b string) int { return version(path.Base(b)) - version(path.Base(a)) })
	for pending := slices.Clone(own); len(pending) > 0 && len(c.files) < 2*maxSourceFiles; pending = pending[1:] {
		for _, name := range includes(c.files[pending[0]]) {
			wanted := path.Join(path.Dir(pending[0]), name)
			at := slices.IndexFunc(own, func(key string) bool { return originalName(path.Base(key)) == originalName(path.Base(name)) })
			if c.files[wanted] == nil && filepath.IsLocal(wanted) && at >= 0 {
				c.files[wanted], pending = c.files[own[at]], append(pending, wanted)
			}
		}
	}
}

// fill gives a program its code. The helpers that go with a header which the main file includes come first.
func (c *code) fill(program *Program, main *File) {
	program.Language, program.Files, program.Main = cmp.Or(languageOf(main.Name), CPP), c.files, c.keys[main]
	var matching, others []string
	for _, helper := range c.helpers {
		name := originalName(path.Base(helper))
		included := func(test func(string) bool) bool { return slices.ContainsFunc(includes(c.files[program.Main]), test) }
		switch {
		case included(func(file string) bool { return originalName(path.Base(file)) == name }): // it is compiled already
		case included(func(file string) bool { return stem(originalName(path.Base(file))) == stem(name) }):
			matching = append(matching, helper)
		default:
			others = append(others, helper)
		}
	}
	program.Helpers = slices.Concat(matching, others)
}
