package submissions

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// code is a student's source files and headers, read into memory.
type code struct {
	files   map[string][]byte // by key, which is a relative path
	keys    map[*File]string
	uploads map[string]Upload // by key
	mains   []*File
	helpers []string
}

func (s *Submission) readCode() (c code, problems map[*File]error) {
	c = code{files: map[string][]byte{}, keys: map[*File]string{}, uploads: map[string]Upload{}}
	problems = map[*File]error{}
	var sources []*File
	for _, f := range s.files {
		switch {
		case f.problem != nil:
			problems[f] = f.problem
		case f.language() != "" || isHeader(f.Name):
			sources = append(sources, f)
		}
	}
	if len(sources) > maxSourceFiles {
		first := sources[0]
		return c, map[*File]error{first: fmt.Errorf("there are more than the limit of %d source files", maxSourceFiles)}
	}
	root := commonFolder(sources)
	var withoutMain []*File
	for _, f := range sources {
		text, err := f.text()
		if err != nil {
			problems[f] = err
			continue
		}
		key := c.add(root, f, text)
		if f.language() != "" && definesMain(text) {
			c.mains = append(c.mains, f)
		} else if f.language() != "" {
			c.helpers, withoutMain = append(c.helpers, key), append(withoutMain, f)
		}
	}
	for _, f := range withoutMain { // if it was meant to be a program, the compiler will say what is wrong with it
		if c.lacksPartOf(f) && !c.isIncluded(f) {
			c.promote(f)
		}
	}
	if len(c.mains) == 0 && len(withoutMain) > 0 {
		c.promote(withoutMain[0])
	}
	if others := slices.DeleteFunc(slices.Clone(c.mains), c.isInTestFolder); len(others) > 0 {
		c.mains = others
	}
	c.restoreIncludedNames()
	return c, problems
}

// lacksPartOf reports whether a file is named for a part of the lab that none of the programs seems to be.
func (c *code) lacksPartOf(f *File) bool {
	part := partNamed(f.Name)
	return part != 0 && !slices.ContainsFunc(c.mains, func(main *File) bool {
		mainPart := cmp.Or(partNamed(main.Name), PartBySource(c.files[c.keys[main]]))
		return mainPart == part || mainPart == 0
	})
}

// isIncluded reports whether any program includes a source file, or a header of the same name.
func (c *code) isIncluded(f *File) bool {
	isItsOwn := func(name string) bool { return sameStem(name, f.Name) }
	return slices.ContainsFunc(c.mains, func(main *File) bool {
		return slices.ContainsFunc(includes(c.files[c.keys[main]]), isItsOwn)
	})
}

func sameStem(a, b string) bool {
	return stem(originalName(path.Base(a))) == stem(originalName(path.Base(b)))
}

// promote treats a file that has no main function as a program.
func (c *code) promote(f *File) {
	c.mains = append(c.mains, f)
	c.helpers = slices.DeleteFunc(c.helpers, func(key string) bool { return key == c.keys[f] })
}

func (c *code) isInTestFolder(f *File) bool {
	folders := strings.Split(strings.ToLower(path.Dir(c.keys[f])), "/")
	return slices.Contains(folders, "tests") || slices.Contains(folders, "test")
}

// nearestFirst sorts keys for use by one file: those in its own folder first, and then the latest copies.
func (c *code) nearestFirst(keys []string, user string) []string {
	distance := func(key string) int {
		steps, _ := filepath.Rel(path.Dir(user), path.Dir(key))
		return strings.Count(steps, "..")
	}
	return slices.SortedStableFunc(slices.Values(keys), func(a, b string) int {
		return cmp.Or(
			distance(a)-distance(b),
			c.uploads[b].Compare(c.uploads[a]),
			version(path.Base(b))-version(path.Base(a)),
		)
	})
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
	c.files[key], c.keys[f], c.uploads[key] = append([]byte{}, text...), key, f.upload
	return key
}

// restoreIncludedNames also files a header under the name by which it is included. That may differ from its own in
// letter case, in its folder, or by a number that the course site added. A later upload replaces an earlier one.
func (c *code) restoreIncludedNames() {
	own, copiesOf := slices.Sorted(maps.Keys(c.files)), map[string][]string{}
	for _, key := range own {
		name := originalName(path.Base(key))
		copiesOf[name] = append(copiesOf[name], key)
	}
	for pending := own; len(pending) > 0 && len(c.files) < 2*maxSourceFiles; pending = pending[1:] {
		for _, name := range includes(c.files[pending[0]]) {
			wanted, copies := path.Join(path.Dir(pending[0]), name), copiesOf[originalName(path.Base(name))]
			if len(copies) == 0 || !filepath.IsLocal(wanted) {
				continue
			}
			best := c.nearestFirst(copies, wanted)[0]
			isLaterUpload := c.uploads[best].Compare(c.uploads[wanted]) > 0 && c.uploads[wanted] != Upload{} &&
				version(path.Base(name)) == 0
			if c.files[wanted] == nil || isLaterUpload {
				c.files[wanted], c.uploads[wanted] = c.files[best], c.uploads[best]
				pending = append(pending, wanted)
			}
		}
	}
}

// fill gives a program its code. The helpers that go with a header which the main file includes come first.
func (c *code) fill(program *Program, main *File) {
	program.Language, program.Files, program.Main = main.language(), c.files, c.keys[main]
	var matching, others []string
	for _, helper := range c.nearestFirst(c.helpers, program.Main) {
		name := originalName(path.Base(helper))
		included := func(test func(string) bool) bool {
			return slices.ContainsFunc(includes(c.files[program.Main]), test)
		}
		switch {
		case included(func(file string) bool { return originalName(path.Base(file)) == name }):
			// It is already compiled, as part of the main file.
		case included(func(file string) bool { return sameStem(file, helper) }):
			matching = append(matching, helper)
		default:
			others = append(others, helper)
		}
	}
	program.Helpers = slices.Concat(matching, others)
}
