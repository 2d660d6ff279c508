package submissions

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// Limits on what is unpacked. Zip files are read in memory, and nothing in them is written to disk here.
const (
	maxZipDepth       = 3         // zip files inside one another
	maxZipEntries     = 20_000    // in one zip file
	maxTotalEntries   = 200_000   // in all the zip files of one run
	maxInnerZipBytes  = 64 << 20  // of a zip file that is inside another
	maxTotalZipBytes  = 512 << 20 // of all such zip files together
	maxSourceBytes    = 1 << 20
	maxExecutableSize = 64 << 20
	maxSourceFiles    = 200 // of one student
)

// A File is a file or a folder, on disk or in a zip file. An opened zip file counts as a folder.
type File struct {
	// Path is for showing to the teacher, such as download.zip/student/p3.cpp.
	Path string
	// Name is the last part of the path, without whatever a course site put in front of it.
	Name string

	isFolder bool
	children []*File
	upload   int  // see [uploadNumber]
	isClone  bool // the folder is a git clone
	open     func() (io.ReadCloser, error)
	problem  error // why it could not be read or unpacked
}

// readAll returns a file's contents, or an error if it is larger than maxBytes.
func (f *File) readAll(maxBytes int) ([]byte, error) {
	data, err := f.readStart(maxBytes + 1)
	if len(data) > maxBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxBytes>>20)
	}
	return data, err
}

func (f *File) readStart(size int) ([]byte, error) {
	if f.problem != nil {
		return nil, f.problem
	}
	reader, err := f.open()
	if err != nil {
		return nil, withoutPath(err)
	}
	defer reader.Close()
	return io.ReadAll(io.LimitReader(reader, int64(size)))
}

func withoutPath(err error) error {
	if pathError, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		return pathError.Err
	}
	return err
}

// leaves lists the files in and below a folder, and any folder that could not be read. A file lists itself.
func (f *File) leaves() (files []*File) {
	if !f.isFolder || f.problem != nil {
		return []*File{f}
	}
	for _, child := range f.children {
		files = append(files, child.leaves()...)
	}
	return files
}

// isHidden is true for what is not a student's own work: hidden files, the copies of them that macOS puts in a zip
// file, and the folders that CMake fills with test programs of its own.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "CMakeFiles"
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// A loader lists folders and zip files, and keeps count of what it has unpacked.
type loader struct {
	entries, bytes int
	opened         []io.Closer
}

// diskFile describes a path without looking inside it.
func diskFile(diskPath string, mode fs.FileMode) *File {
	f := &File{Path: diskPath, Name: norm.NFC.String(filepath.Base(diskPath)), isFolder: mode.IsDir()}
	f.open = func() (io.ReadCloser, error) { return os.Open(diskPath) }
	if mode&fs.ModeSymlink != 0 { // it could lead to any of the teacher's files
		f.problem = errors.New("it is a link, and links are not followed")
	} else if !mode.IsDir() && !mode.IsRegular() {
		f.problem = errors.New("it is not an ordinary file")
	}
	return f
}

// listFolder returns what is directly inside a folder on disk.
func listFolder(folder string) (files []*File, isClone bool, _ error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		isClone = isClone || entry.Name() == ".git"
		if !isHidden(entry.Name()) {
			files = append(files, diskFile(filepath.Join(folder, entry.Name()), entry.Type()))
		}
	}
	return files, isClone, withoutPath(err)
}

// load fills in everything below a folder or a zip file on disk.
func (l *loader) load(f *File) {
	switch {
	case f.problem != nil:
	case f.isFolder:
		f.children, f.isClone, f.problem = listFolder(f.Path)
		for _, child := range f.children {
			l.load(child)
		}
	case isZip(f.Name):
		archive, err := zip.OpenReader(f.Path)
		if err != nil {
			f.problem = zipProblem(err)
			return
		}
		l.opened = append(l.opened, archive)
		f.problem = l.unpack(f, &archive.Reader, 1)
	}
}

func zipProblem(err error) error {
	return fmt.Errorf("it cannot be opened as a zip file (%w)", withoutPath(err))
}

// unpack turns a zip file into a folder. Its depth is 1 if it is not inside another.
func (l *loader) unpack(root *File, archive *zip.Reader, depth int) error {
	l.entries += len(archive.File)
	if len(archive.File) > maxZipEntries {
		return fmt.Errorf("it holds more than the limit of %d files", maxZipEntries)
	}
	if l.entries > maxTotalEntries {
		return fmt.Errorf("the zip files together hold more than the limit of %d files", maxTotalEntries)
	}
	root.isFolder, root.Name = true, root.Name[:len(root.Name)-len(".zip")]
	found := map[string]*File{}
	for _, entry := range archive.File {
		parts, parent := entryPath(entry), root
		for i, name := range parts {
			if isHidden(name) {
				parent.isClone = parent.isClone || name == ".git"
				break
			}
			shownPath := filepath.Join(parent.Path, name)
			isFolder := i < len(parts)-1 || entry.FileInfo().IsDir()
			if known := found[shownPath]; known != nil && isFolder {
				parent = known
				continue
			}
			child := &File{Path: shownPath, Name: name, isFolder: isFolder, open: entry.Open}
			parent.children, parent = append(parent.children, child), child
			if isFolder {
				found[shownPath] = child
			} else {
				child.problem = l.checkEntry(child, entry, depth)
			}
		}
	}
	sortBelow(root)
	return nil
}

// entryPath returns the parts of an entry's name. A name such as ../../x becomes x, so that it stays in its folder.
func entryPath(entry *zip.File) []string {
	const maxFolderDepth = 32
	name := entry.Name
	if !utf8.ValidString(name) { // the zip format's own character set
		name, _ = charmap.CodePage437.NewDecoder().String(name)
	}
	name = path.Clean("/" + strings.ReplaceAll(norm.NFC.String(name), `\`, "/"))
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '/' })
	if len(parts) > maxFolderDepth {
		return append(parts[:maxFolderDepth-1], parts[len(parts)-1])
	}
	return parts
}

// checkEntry returns why an entry cannot be used. If the entry is itself a zip file, it unpacks that.
func (l *loader) checkEntry(f *File, entry *zip.File, depth int) error {
	const encrypted = 0x1
	switch {
	case entry.Mode()&fs.ModeSymlink != 0:
		return errors.New("it is a link, and links are not followed")
	case entry.Flags&encrypted != 0:
		return errors.New("it is protected by a password")
	case !isZip(f.Name):
		return nil
	case depth == maxZipDepth:
		return fmt.Errorf("zip files may be nested only %d deep", maxZipDepth)
	case entry.UncompressedSize64 > maxInnerZipBytes:
		return fmt.Errorf("it is larger than the limit of %d MB", maxInnerZipBytes>>20)
	case l.bytes+int(entry.UncompressedSize64) > maxTotalZipBytes:
		return fmt.Errorf("the inner zip files together pass the limit of %d MB", maxTotalZipBytes>>20)
	}
	l.bytes += int(entry.UncompressedSize64)
	data, err := f.readAll(maxInnerZipBytes)
	if err != nil {
		return err
	}
	inner, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return zipProblem(err)
	}
	return l.unpack(f, inner, depth+1)
}

func sortBelow(folder *File) {
	slices.SortStableFunc(folder.children, func(a, b *File) int { return strings.Compare(a.Name, b.Name) })
	for _, child := range folder.children {
		sortBelow(child)
	}
}
