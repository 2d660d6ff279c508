package submissions

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// An owner is the student whom a file's name points to.
type owner struct {
	name string
	id   string // the course site's number for the student, which tells two of one name apart
	// attempt is the time of a Blackboard attempt, written so that later ones sort later.
	attempt string
}

func (o owner) isFromCourseSite() bool { return o.id != "" || o.attempt != "" }

var (
	// name_LATE_123_456_p3-1.cpp
	canvasName = regexp.MustCompile(`^(\pL.*?)_(?:(?i:late)_)?(\d{3,})_(?:(\d{3,})_(.+)|((?:link|text)\.html))$`)
	// First Last_123_assignsubmission_file_, which is a folder or the start of a file's name
	moodleName = regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)
	// Lab 6_username_attempt_2026-01-31-23-59-59_p3.cpp, and a receipt that ends in .txt after the time
	blackboardName = regexp.MustCompile(`^[^_]*(?:_\d{1,2})*_(.+)_attempt_(\d{4}(?:-\d\d){5})_?(.*)$`)
)

// parseCourseSiteName splits a name that a course site made into its student and the file's own name.
func parseCourseSiteName(name string) (_ owner, rest string, matched bool) {
	if found := moodleName.FindStringSubmatch(name); found != nil {
		return owner{name: found[1], id: found[2]}, found[3], true
	}
	if found := blackboardName.FindStringSubmatch(name); found != nil {
		return owner{name: found[1], attempt: found[2]}, found[3], true
	}
	if found := canvasName.FindStringSubmatch(name); found != nil {
		return owner{name: found[1], id: found[2]}, cmp.Or(found[4], found[5]), true
	}
	return owner{}, "", false
}

// uploadNumber returns the number in a Canvas name that is higher for a file that was uploaded later, or else 0.
func uploadNumber(name string) int {
	found := canvasName.FindStringSubmatch(name)
	if found == nil {
		return 0
	}
	number, _ := strconv.Atoi(found[3])
	return number
}

var separatorsToSpaces = strings.NewReplacer("_", " ", "-", " ")

// nameKey is the same for every way of writing one student's name in a file name.
func nameKey(name string) string { return strings.ToLower(separatorsToSpaces.Replace(name)) }

// commonWord matches the words in a name that describe the work, and not the student.
var commonWord = regexp.MustCompile(`(?i)^(?:` +
	`(?:p|pt|part|step|lab|hw|assignment|project|sec|section|period|class|v|consoleapplication)\d{0,2}|` +
	`(?:ic|cs)\d{3}|` +
	`main|craps|dice|roulette|game|program|solution|final|old|new|copy|test|` +
	`src|source|include|bin|build|submissions?|downloads?|readme|makefile|index)+$`)

var numberedWord = regexp.MustCompile(
	`(?i)\b(p|pt|part|step|lab|hw|assignment|project|sec|section|period|class) (\d{1,2})\b`,
)

// gluedPart matches the part of the lab at the end of a name such as nameP1 or name_lab6_1.
var gluedPart = regexp.MustCompile(`(?:(\p{Ll})(?:P|Pt|Part)|((?i:lab)\d{1,2})_)([123])$`)

func separatePart(name string) string { return gluedPart.ReplaceAllString(name, "$1$2 p$3") }

// copyNumber matches what is added to the name of a second file of one name, as in p3-1.cpp or p3 (1).cpp.
var copyNumber = regexp.MustCompile(`(?:-(\d{1,2})| \((\d{1,2})\))$`)

// stem is a file's name without its extensions.
func stem(name string) string {
	name = strings.TrimSuffix(name, ".txt")
	return strings.TrimSuffix(name, path.Ext(name))
}

// studentIn returns the part of a file's name that could be a student's name, such as "s123" for s123_p1.cpp. It
// returns "" for a name that any student might use, such as p1.cpp or src.
func studentIn(f *File) string {
	name := f.Name
	if name == "a.out" || name == "a.exe" {
		return ""
	}
	if !f.isFolder {
		name = stem(name)
	}
	if commonWord.MatchString(copyNumber.ReplaceAllString(name, "")) {
		return ""
	}
	spaced := separatorsToSpaces.Replace(separatePart(name))
	words := strings.Fields(numberedWord.ReplaceAllString(spaced, "$1$2"))
	own := slices.DeleteFunc(slices.Clone(words), commonWord.MatchString)
	if len(own) == len(words) {
		return name
	}
	return strings.Join(own, "_")
}

// originalName is a file's name in lower case, without the number that a course site adds to a second copy.
func originalName(name string) string {
	name = strings.ToLower(strings.TrimSuffix(name, ".txt"))
	return copyNumber.ReplaceAllString(stem(name), "") + path.Ext(name)
}

var (
	versionNumber = regexp.MustCompile(`(?i)(?:^|[^a-z])v(\d{1,2})$`)
	saysLater     = regexp.MustCompile(`(?i)(?:^|[^a-z])(?:final|fixed|new)$`)
)

// version is higher for a later copy of a file, going by its name: p3.c, p3-1.c, p3_v2.c and p3_final.c are in order.
func version(name string) int {
	const copiesOfEach, afterEveryNumber = 100, 100
	name, copies := stem(name), 0
	if found := copyNumber.FindStringSubmatch(name); found != nil {
		copies, _ = strconv.Atoi(found[1] + found[2])
		name = copyNumber.ReplaceAllString(name, "")
	}
	own := 0 // the version that the student gave it
	if saysLater.MatchString(name) {
		own = afterEveryNumber
	} else if found := versionNumber.FindStringSubmatch(name); found != nil {
		own, _ = strconv.Atoi(found[1])
	}
	return own*copiesOfEach + copies
}

var partInName = regexp.MustCompile(`(?i)(?:part|(?:^|[^a-z])(?:p|pt|step))[ _-]?0?([123])(?:\D|$)`)

// partNamed returns the part of the craps lab that a name mentions, from 1 to 3, or 0 for none.
func partNamed(name string) int {
	found := partInName.FindStringSubmatch(separatePart(stem(name)) + path.Ext(name))
	if found == nil {
		return 0
	}
	return int(found[1][0] - '0')
}
