// Package submissions finds each student's programs in what a course site hands over: files, folders and zip files,
// named in the way of Canvas, Moodle, Blackboard or git. It reads them, and runs nothing.
package submissions

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Submission is everything that one student handed in.
type Submission struct {
	Student string
	// Path is the student's folder, or their first file. It stands for their program if they have none.
	Path string

	owner owner
	files []*File
	// named holds the files that the teacher named one by one, with each one's place among the arguments. If it is not
	// nil, the other files are used only to help compile those.
	named map[*File]int
	place int // among the arguments, of the one that it came from
}

// A Class is the submissions of some students. It must be closed.
type Class struct {
	Submissions []*Submission
	loader      loader
}

// Close closes the zip files that the submissions are read from.
func (c *Class) Close() (err error) {
	for _, archive := range c.loader.opened {
		err = errors.Join(err, archive.Close())
	}
	return err
}

// Find groups by student the files in and below some paths. Every student has a submission, even one whose files
// cannot be read.
func Find(paths []string) *Class {
	c, besideNamed := &Class{}, map[string][]*Submission{}
	for place, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			missing := &File{Path: path, Name: filepath.Base(path), problem: withoutPath(err)}
			c.Submissions = append(c.Submissions, alone(missing, place))
			continue
		}
		f := diskFile(path, info.Mode())
		if !f.isFolder && !isZip(f.Name) {
			c.addNamedFile(f, place, besideNamed)
			continue
		}
		if f.isFolder {
			f.Name = folderName(path)
		}
		c.loader.load(f)
		for _, s := range studentsAtTop(f) {
			s.place = place
			c.Submissions = append(c.Submissions, s)
		}
	}
	c.joinSeparateDownloads()
	c.tellNamesakesApart()
	return c
}

func folderName(path string) string {
	absolute, _ := filepath.Abs(path)
	return norm.NFC.String(filepath.Base(absolute))
}

func alone(f *File, place int) *Submission {
	return &Submission{Student: cmp.Or(studentIn(f), f.Name), Path: f.Path, files: []*File{f}, place: place}
}

// addNamedFile adds a file that was named as an argument. Its student's other files are those beside it.
func (c *Class) addNamedFile(f *File, place int, byFolder map[string][]*Submission) {
	folder := filepath.Dir(f.Path)
	if _, listed := byFolder[folder]; !listed {
		files, _, _ := listFolder(folder)
		files = slices.DeleteFunc(files, func(f *File) bool { return f.isFolder || isZip(f.Name) })
		byFolder[folder] = looseFiles(&File{Path: folder, Name: folderName(folder), isFolder: true, children: files})
	}
	for _, s := range byFolder[folder] {
		at := slices.IndexFunc(s.files, func(other *File) bool { return other.Path == filepath.Clean(f.Path) })
		if at < 0 {
			continue
		}
		if s.named == nil {
			s.named, s.place, s.Path = map[*File]int{}, place, f.Path
			c.Submissions = append(c.Submissions, s)
		}
		f.Name = s.files[at].Name
		s.files[at], s.named[f] = f, place
		return
	}
	c.Submissions = append(c.Submissions, alone(f, place))
}

// looseFiles groups the files of a folder for [Class.addNamedFile], which must find each of them in some group.
func looseFiles(folder *File) []*Submission {
	if student, _, fromSite := parseCourseSiteName(folder.Name); fromSite {
		return []*Submission{{Student: student.name, owner: student, files: folder.children}}
	}
	named, common := group(folder)
	if len(common) == 0 {
		return named
	}
	return shareCommonFiles(folder, named, common, true)
}

// studentsAtTop decides whether a folder that the teacher named is one student's or a class's.
func studentsAtTop(folder *File) []*Submission {
	student, _, fromSite := parseCourseSiteName(folder.Name)
	if !fromSite && !folder.isClone && folder.problem == nil {
		named, common := group(folder)
		if students := shareCommonFiles(folder, named, common, false); len(students) > 0 {
			return students
		}
	}
	return []*Submission{{Student: cmp.Or(student.name, folder.Name), Path: folder.Path, owner: student, files: folder.leaves()}}
}

// group sorts what is in a class's folder by the student in each name. It returns the files whose names show no student
// separately.
func group(folder *File) (students []*Submission, common []*File) {
	add := func(student owner, f *File) {
		at := slices.IndexFunc(students, func(s *Submission) bool {
			return strings.EqualFold(s.owner.name, student.name) && s.owner.id == student.id
		})
		if at < 0 {
			at, students = len(students), append(students, &Submission{Student: student.name, Path: f.Path, owner: student})
		}
		s := students[at]
		if student.attempt > s.owner.attempt { // only the latest attempt counts
			s.owner, s.Path, s.files = student, f.Path, nil
		}
		if student.attempt == s.owner.attempt {
			s.files = append(s.files, f.leaves()...)
		}
	}
	for _, f := range folder.children {
		student, rest, fromSite := parseCourseSiteName(f.Name)
		name := studentIn(f)
		if !fromSite && name != "" && f.isFolder && f.problem == nil && !f.isClone {
			if inner, innerCommon := group(f); isClass(inner, innerCommon, len(folder.children) == 1) {
				students, common = append(students, inner...), append(common, innerCommon...)
				continue
			}
		}
		switch {
		case fromSite:
			renamed := *f
			renamed.Name = rest
			add(student, &renamed)
		case f.isFolder && f.problem == nil && !f.isClone && name == "":
			inner, innerCommon := group(f)
			students, common = append(students, inner...), append(common, innerCommon...)
		case name == "" && !f.isClone:
			common = append(common, f)
		case f.isFolder && !isZip(f.Path):
			add(owner{name: f.Name}, f)
		default:
			add(owner{name: cmp.Or(name, f.Name)}, f)
		}
	}
	return students, common
}

// isClass reports, from its grouped contents, whether a folder that could be one student's is really a whole class.
// isOnlyEntry means that there is nothing beside the folder, which is how a zip file of a folder looks.
func isClass(students []*Submission, common []*File, isOnlyEntry bool) bool {
	withPrograms := 0
	for _, s := range students {
		if s.owner.isFromCourseSite() && isOnlyEntry {
			return true
		}
		inOwnFolder := s.Path != s.firstPath()
		if hasMainSource(s.files) && (inOwnFolder || isOnlyEntry || s.owner.isFromCourseSite()) {
			withPrograms++
		}
	}
	return withPrograms >= 2 && !hasMainSource(common)
}

func (s *Submission) firstPath() string {
	if len(s.files) == 0 {
		return ""
	}
	return s.files[0].Path
}

// shareCommonFiles deals with the files whose names show no student.
//
// If there is a program among them, the folder itself is a student's. That student also gets the groups that have no
// program, which are then their headers and notes. Otherwise any common headers go to every student, and the rest, such
// as a README or a leftover a.out, is dropped unless keepAll is set.
func shareCommonFiles(folder *File, students []*Submission, common []*File, keepAll bool) []*Submission {
	own := &Submission{Student: folder.Name, Path: folder.Path, files: common}
	if !hasMainSource(common) {
		for _, s := range students {
			s.files = append(s.files, slices.DeleteFunc(slices.Clone(common), func(f *File) bool { return !isHeader(f.Name) })...)
		}
		if keepAll || slices.ContainsFunc(common, func(f *File) bool { return f.problem != nil || languageOf(f.Name) != "" }) {
			return append(students, own)
		}
		return students
	}
	others := slices.DeleteFunc(students, func(s *Submission) bool {
		isLooseFile := s.Path == s.firstPath()
		if s.owner.isFromCourseSite() || !isLooseFile || hasMainSource(s.files) {
			return false
		}
		own.files = append(own.files, s.files...)
		return true
	})
	return append([]*Submission{own}, others...)
}

// joinSeparateDownloads gives one submission to a student whose parts were downloaded separately. Two submissions are
// one student's if the course site says so, or if they have one name and lie in folders for different parts.
func (c *Class) joinSeparateDownloads() {
	var joined []*Submission
	firstOf, partOf := map[owner]*Submission{}, func(s *Submission) int { return partNamed(filepath.Base(filepath.Dir(s.Path))) }
	for _, s := range c.Submissions {
		key := owner{name: strings.ToLower(s.Student), id: s.owner.id}
		first := firstOf[key]
		sameStudent := first != nil && (s.owner.isFromCourseSite() || partOf(s) != partOf(first))
		if !sameStudent || (first.named == nil) != (s.named == nil) {
			firstOf[key], joined = s, append(joined, s)
			continue
		}
		first.files = append(first.files, s.files...)
		maps.Copy(first.named, s.named)
	}
	c.Submissions = joined
}

// tellNamesakesApart adds a number or a folder to the names of different students who have the same name.
func (c *Class) tellNamesakesApart() {
	count := map[string]int{}
	for _, s := range c.Submissions {
		count[s.Student]++
	}
	for _, s := range c.Submissions {
		if count[s.Student] > 1 {
			s.Student += " (" + cmp.Or(s.owner.id, filepath.Dir(s.Path)) + ")"
		}
	}
}
