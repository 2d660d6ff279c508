package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)(^|[-.])(licen[cs]e|copying|notice|patents)([-.]|$)`)

// licences joins the licence texts of Go, of the vendored files, and of every module that is linked into the target's
// binary.
func (t target) licences() ([]byte, error) {
	root, err := t.runGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules, err := t.runGo(
		"list",
		"-deps",
		"-f",
		"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}\n{{end}}{{end}}",
		"./cmd/casino",
	)
	if err != nil {
		return nil, err
	}
	sources := slices.Sorted(strings.Lines("Go|" + string(root) + "Vendored files|static/vendor\n" + string(modules)))
	var text []byte
	for _, source := range slices.Compact(sources) {
		title, dir, _ := strings.Cut(strings.TrimSpace(source), "|")
		text, err = appendLicences(text, title, dir)
		if err != nil {
			return nil, err
		}
	}
	return text, nil
}

func appendLicences(text []byte, title, dir string) ([]byte, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(
		files,
		func(file os.DirEntry) bool { return file.IsDir() || !licenceFile.MatchString(file.Name()) },
	)
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence file in %s", title, dir)
	}
	for _, file := range files {
		licence, err := os.ReadFile(filepath.Join(dir, file.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "===== %s: %s =====\n\n%s\n", title, file.Name(), licence)
	}
	return text, nil
}
