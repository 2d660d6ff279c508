// Package submissions finds each student's programs in what a course site hands over: files, folders and archives.
// It reads them, and runs nothing.
package submissions

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"golang.org/x/text/unicode/norm"
)

// A Submission is everything that one student handed in.
type Submission struct {
	Student string
	// Path is the student's folder, or their first file. It stands for their program if they have none.
	Path string

	owner     owner
	section   string // the name of the class's folder, if there are several
	home      string // the student's folder, if it was found from a file that the teacher named
	files     []*File
	isNobodys bool // nothing says whose its program is, so it is named after that file
	// named holds the files that the teacher named one by one, with each one's place among the arguments. If it is not
	// nil, the other files are used only to help compile those.
	named         map[*File]int
	argumentIndex int // the index of the command-line argument that it came from
}

// A Class is the submissions of some students. It must be closed.
type Class struct {
	Submissions []*Submission
	FitsPattern bool // the teacher's pattern found a student

	pattern *regexp.Regexp
	loader  loader
}

// Close closes the archives that the submissions are read from.
func (c *Class) Close() (err error) {
	for _, archive := range c.loader.opened {
		err = errors.Join(err, archive.Close())
	}
	return err
}

// Sites names the course sites whose way of naming files was recognised.
func (c *Class) Sites() (names []string) {
	for _, s := range c.Submissions {
		if site := s.owner.site; site != "" && site != byPattern && !slices.Contains(names, site) {
			names = append(names, site)
		}
	}
	return names
}

// Unowned counts the submissions that are only a file, with nothing to say whose it is.
func (c *Class) Unowned() (count int) {
	for _, s := range c.Submissions {
		if s.isNobodys {
			count++
		}
	}
	return count
}

// Find groups by student the files in and below some paths. Every student has a submission, even one whose files
// cannot be read. If pattern is not nil, its first group finds the student in a file's path.
func Find(paths []string, pattern *regexp.Regexp) *Class {
	c, besideNamed := &Class{pattern: pattern}, map[string][]*Submission{}
	for argumentIndex, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			missing := &File{Path: path, Name: filepath.Base(path), problem: withoutPath(err)}
			c.Submissions = append(c.Submissions, alone(missing, argumentIndex))
			continue
		}
		f := diskFile(path, info.Mode())
		if !f.isFolder && !isArchive(f.Name) {
			c.addNamedFile(f, argumentIndex, besideNamed)
			continue
		}
		if f.isFolder {
			f.Name = folderName(path)
		}
		c.loader.load(f)
		for _, s := range c.studentsIn(f, studentsAtTop) {
			s.argumentIndex = argumentIndex
			c.Submissions = append(c.Submissions, s)
		}
	}
	c.joinSeparateDownloads()
	c.tellNamesakesApart()
	return c
}

// studentsIn groups a folder by the teacher's pattern if that fits any file, and otherwise by some guesses.
func (c *Class) studentsIn(folder *File, guess func(*File) []*Submission) []*Submission {
	if c.pattern != nil {
		if found := groupByPattern(folder, c.pattern); found.students != nil {
			c.FitsPattern = true
			return found.shareCommonFiles(folder, false)
		}
	}
	readSiteNames(&File{children: []*File{folder}})
	return guess(folder)
}

func folderName(path string) string {
	absolute, _ := filepath.Abs(path)
	return norm.NFC.String(filepath.Base(absolute))
}

func alone(f *File, argumentIndex int) *Submission {
	name := cmp.Or(studentIn(f), f.Name)
	return &Submission{Student: name, Path: f.Path, files: []*File{f}, argumentIndex: argumentIndex}
}

// addNamedFile adds a file that was named as an argument. Its student's other files are those beside it.
func (c *Class) addNamedFile(f *File, argumentIndex int, byFolder map[string][]*Submission) {
	folder := filepath.Dir(f.Path)
	if _, listed := byFolder[folder]; !listed {
		files, _, _ := listFolder(folder)
		files = slices.DeleteFunc(files, func(f *File) bool { return f.isFolder || isArchive(f.Name) })
		beside := &File{Path: folder, Name: folderName(folder), isFolder: true, children: files}
		byFolder[folder] = c.studentsIn(beside, looseFiles)
	}
	for _, s := range byFolder[folder] {
		at := slices.IndexFunc(s.files, func(other *File) bool { return other.Path == filepath.Clean(f.Path) })
		if at < 0 {
			continue
		}
		if s.named == nil {
			s.named, s.argumentIndex, s.Path = map[*File]int{}, argumentIndex, f.Path
			c.Submissions = append(c.Submissions, s)
		}
		f.Name, f.upload = s.files[at].Name, s.files[at].upload
		s.files[at], s.named[f] = f, argumentIndex
		return
	}
	c.Submissions = append(c.Submissions, alone(f, argumentIndex))
}

// looseFiles groups the files of a folder for [Class.addNamedFile], which must find each of them in some group.
func looseFiles(folder *File) []*Submission {
	if folder.owner.site != "" {
		return []*Submission{{Student: folder.owner.name, owner: folder.owner, files: folder.children}}
	}
	students := group(folder).shareCommonFiles(folder, true)
	for _, s := range students {
		if s.Path == folder.Path {
			s.home = studentFolderOf(folder.Path)
			s.Student = folderName(s.home)
		}
	}
	return students
}

// studentFolderOf goes up from a folder such as name/src or name/part1 to the one that has the student's name.
func studentFolderOf(folder string) string {
	for above := folder; filepath.Dir(above) != above; above = filepath.Dir(above) {
		if studentIn(&File{Name: filepath.Base(above), isFolder: true}) != "" {
			return above
		}
	}
	return folder
}

// joinSeparateDownloads gives one submission to a student whose parts were downloaded separately. Two submissions are
// one student's if the course site says so, if they lie in one student's folder, or if they have one name and lie in
// folders for different parts.
func (c *Class) joinSeparateDownloads() {
	var joined []*Submission
	firstOf := map[owner]*Submission{}
	partOf := func(s *Submission) int { return partNamed(filepath.Base(filepath.Dir(s.Path))) }
	for _, s := range c.Submissions {
		key := owner{name: nameKey(s.Student), id: s.owner.id}
		first := firstOf[key]
		sameStudent := first != nil && (s.owner.site != "" || partOf(s) != partOf(first))
		if first != nil && s.home != "" && s.owner.site == "" {
			sameStudent = s.home == first.home
		}
		if !sameStudent || s.isNobodys || (first.named == nil) != (s.named == nil) {
			firstOf[key], joined = s, append(joined, s)
			continue
		}
		first.files = append(first.files, s.files...)
		maps.Copy(first.named, s.named)
	}
	c.Submissions = joined
}

// tellNamesakesApart adds a number or a folder to the names of different students who have the same name.
// Where there are several classes, every student's name gets their class's.
func (c *Class) tellNamesakesApart() {
	count := map[string]int{}
	for _, s := range c.Submissions {
		count[s.Student]++
	}
	for _, s := range c.Submissions {
		if count[s.Student] > 1 {
			s.Student += " (" + cmp.Or(s.owner.id, s.home, filepath.Dir(s.Path)) + ")"
		} else if s.section != "" && s.owner.site == "" {
			s.Student += " (" + s.section + ")"
		}
	}
	clear(count)
	for _, s := range c.Submissions { // a zip file can hold two files of one path
		if count[s.Student]++; count[s.Student] > 1 {
			s.Student += " #" + strconv.Itoa(count[s.Student])
		}
	}
}
