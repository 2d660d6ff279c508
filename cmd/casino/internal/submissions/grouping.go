package submissions

// This file decides which files are whose. Where that is unclear it prefers two rows for one student, which a teacher
// will notice, to one row for two students, which hides one of them.

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// contents is what a folder holds, sorted by the student in each name.
type contents struct {
	students []*Submission
	common   []*File // the files whose names show no student
}

// studentsAtTop finds the students in a folder that the teacher named. It may be one student's or a class's.
func studentsAtTop(folder *File) []*Submission {
	student, _, fromSite := parseCourseSiteName(folder.Name)
	if !fromSite && !folder.isClone && folder.problem == nil {
		found := group(folder)
		isOneStudents := hasMainSource(found.common) && found.holdsEachPartOnce()
		if students := found.shareCommonFiles(folder, false); len(students) > 0 && !isOneStudents {
			return students
		}
	}
	name := cmp.Or(student.name, folder.Name)
	return []*Submission{{Student: name, Path: folder.Path, owner: student, files: folder.leaves()}}
}

// group sorts what is in a folder by the student in each name.
func group(folder *File) (found contents) {
	inside := map[*File]contents{}
	for _, f := range folder.children {
		_, _, fromSite := parseCourseSiteName(f.Name)
		if f.isFolder && f.problem == nil && !f.isClone && !fromSite {
			inside[f] = group(f)
		}
	}
	classes := classesAmong(inside, len(folder.children) == 1)
	for _, f := range folder.children {
		student, ownName, fromSite := parseCourseSiteName(f.Name)
		name := studentIn(f)
		inner, isPlainFolder := inside[f]
		switch {
		case fromSite:
			renamed := *f
			renamed.Name = ownName
			for _, leaf := range renamed.leaves() {
				leaf.upload = uploadNumber(f.Name)
			}
			found.add(student, &renamed)
		case isPlainFolder && (name == "" || classes[f]):
			found.students = append(found.students, inner.students...)
			found.common = append(found.common, inner.common...)
			for _, s := range inner.students {
				if classes[f] && len(folder.children) > 1 && s.section == "" {
					s.section = f.Name
				}
			}
		case name == "" && !f.isClone:
			found.common = append(found.common, f)
		case f.isFolder && !isZip(f.Path):
			found.add(owner{name: f.Name}, f)
		default:
			found.add(owner{name: cmp.Or(name, f.Name)}, f)
		}
	}
	return found
}

// add gives a file, or all that is in a folder, to a student.
func (c *contents) add(student owner, f *File) {
	at := slices.IndexFunc(c.students, func(s *Submission) bool {
		return nameKey(s.owner.name) == nameKey(student.name) && s.owner.id == student.id && s.section == ""
	})
	if at < 0 {
		at = len(c.students)
		c.students = append(c.students, &Submission{Student: student.name, Path: f.Path, owner: student})
	}
	s := c.students[at]
	if student.attempt > s.owner.attempt { // only the latest attempt counts
		s.owner, s.Path, s.files = student, f.Path, nil
	}
	if student.attempt == s.owner.attempt {
		s.files = append(s.files, f.leaves()...)
	}
}

// A folderKind is what a folder that has a name of its own appears to be.
type folderKind int

const (
	surelyStudent folderKind = iota
	probablyStudent
	probablyClass
	surelyClass
)

// classesAmong picks, from some folders that lie side by side, those that hold a class and not one student's work. A
// folder that could be either is taken to be of the same kind as its neighbours.
func classesAmong(folders map[*File]contents, isOnlyEntry bool) map[*File]bool {
	kinds, seen := map[*File]folderKind{}, map[folderKind]bool{}
	for f, inner := range folders {
		if studentIn(f) != "" {
			kinds[f] = inner.kind(isOnlyEntry)
			seen[kinds[f]] = true
		}
	}
	classes := map[*File]bool{}
	for f, kind := range kinds {
		switch kind {
		case surelyClass:
			classes[f] = true
		case probablyClass:
			classes[f] = seen[surelyClass] || !seen[surelyStudent]
		case probablyStudent:
			classes[f] = seen[surelyClass] && len(folders[f].students) > 0
		case surelyStudent:
		}
	}
	return classes
}

// kind says what a folder with these contents appears to be. isOnlyEntry means that there is nothing beside the
// folder, which is how a zip file of a folder looks.
func (c contents) kind(isOnlyEntry bool) folderKind {
	var withPrograms, inFolders, fromSite int
	for _, s := range c.students {
		if s.owner.isFromCourseSite() {
			fromSite++
		}
		if hasMainSource(s.files) {
			withPrograms++
			if !s.isLooseFiles() {
				inFolders++
			}
		}
	}
	switch {
	case fromSite >= 2 || (fromSite == 1 && isOnlyEntry):
		return surelyClass
	case withPrograms >= 2 && c.holdsEachPartOnce():
		return surelyStudent
	case inFolders >= 2 || (withPrograms >= 2 && isOnlyEntry):
		return surelyClass
	case hasMainSource(c.common):
		return surelyStudent
	case withPrograms >= 2:
		return probablyClass
	}
	return probablyStudent
}

// holdsEachPartOnce reports whether every program is a different part of the craps lab, as one student's programs are.
func (c contents) holdsEachPartOnce() bool {
	files := slices.Clone(c.common)
	for _, s := range c.students {
		if s.owner.isFromCourseSite() {
			return false
		}
		files = append(files, s.files...)
	}
	seen := map[int]bool{0: true}
	for _, f := range files {
		if !hasMainSource([]*File{f}) {
			continue
		}
		source, _ := f.text()
		part := cmp.Or(partNamed(f.Name), PartBySource(source))
		if seen[part] {
			return false
		}
		seen[part] = true
	}
	return true
}

// isLooseFiles is true for a student whose files have no folder or zip file of their own.
func (s *Submission) isLooseFiles() bool { return len(s.files) > 0 && s.Path == s.files[0].Path }

// shareCommonFiles returns the students in a folder, having dealt with the files whose names show no student.
//
// If the only programs are among those files, the folder is one student's, and its other loose files are their headers
// and notes. Otherwise it is a class's. Common headers then go to every student, a folder with a common name gets a row
// of its own, and so does any other source code. The rest, such as a README, is dropped unless keepAll is set.
func (c contents) shareCommonFiles(folder *File, keepAll bool) []*Submission {
	withPrograms := 0
	for _, s := range c.students {
		if hasMainSource(s.files) {
			withPrograms++
		}
	}
	own := &Submission{Student: folder.Name, Path: folder.Path, files: c.common}
	if withPrograms == 0 && hasMainSource(c.common) {
		students := []*Submission{own}
		for _, s := range c.students {
			if s.isLooseFiles() && !s.owner.isFromCourseSite() {
				own.files = append(own.files, s.files...)
			} else {
				students = append(students, s)
			}
		}
		return students
	}

	students := c.students
	if withPrograms > 0 {
		var inFolders []*Submission
		inFolders, own.files = splitByFolder(folder, c.common)
		students = append(students, inFolders...)
	}
	for _, s := range students {
		for _, f := range own.files {
			if isHeader(f.Name) {
				s.files = append(s.files, f)
			}
		}
	}
	needsARow := func(f *File) bool { return keepAll || f.problem != nil || languageOf(f.Name) != "" }
	if slices.ContainsFunc(own.files, needsARow) {
		students = append(students, own)
	}
	return students
}

// splitByFolder makes a student of each folder, directly inside a class's, that some of the files are in. A student's
// name can be a common word, such as New. A folder of headers alone is left among the rest.
func splitByFolder(class *File, files []*File) (students []*Submission, rest []*File) {
	for _, child := range class.children {
		var inside []*File
		for _, f := range files {
			if f.Path == child.Path || strings.HasPrefix(f.Path, child.Path+string(filepath.Separator)) {
				inside = append(inside, f)
			}
		}
		hasWork := slices.ContainsFunc(inside, func(f *File) bool { return !isHeader(f.Name) })
		if child.isFolder && hasWork && len(inside) == len(child.leaves()) {
			students = append(students, &Submission{Student: child.Name, Path: child.Path, files: inside})
		} else {
			rest = append(rest, inside...)
		}
	}
	return students, rest
}
