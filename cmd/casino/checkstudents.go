package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/cmd/casino/internal/submissions"
	"github.com/longrun-casino/casino/games"
)

// findStudents groups the files in some paths by student, and says what it found. typedPattern may be empty.
func findStudents(out io.Writer, paths []string, typedPattern string) (_ *submissions.Class, err error) {
	const example = `For example, '^(\d+)_' finds the student 123 in 123_p1.c.`
	var pattern *regexp.Regexp
	if typedPattern != "" {
		if pattern, err = regexp.Compile(typedPattern); err != nil {
			return nil, games.Refuse("student", "The pattern cannot be read (%v). %s", err, example)
		}
		if pattern.NumSubexp() == 0 {
			return nil, games.Refuse("student", "The pattern needs brackets round the student. %s", example)
		}
	}
	for _, path := range paths {
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return nil, games.Refuse("", "There is no file or folder named %q. Nothing was marked.", path)
		}
	}
	class := submissions.Find(paths, pattern)
	if pattern != nil && !class.FitsPattern {
		_ = class.Close()
		return nil, games.Refuse("student", "The pattern finds no student in any file's path. %s", example)
	}

	found, unowned := english.Plural(len(class.Submissions), "student", ""), class.Unowned()
	switch sites := class.Sites(); {
	case sites != nil:
		fmt.Fprintf(out, "Found %s in a download from %s.\n", found, english.WordSeries(sites, "and"))
	case pattern != nil:
		fmt.Fprintf(out, "Found %s by the pattern of --student.\n", found)
	default:
		fmt.Fprintf(out, "Found %s by the names of files and folders. No course site was recognised.\n", found)
	}
	if unowned > 0 {
		fmt.Fprintf(out, "Nothing shows who wrote %s. Each counts as a student, under the file's name.\n",
			english.Plural(unowned, "file", ""))
	}
	return class, nil
}
