package datadir

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/longrun-casino/casino/web/internal/ledger"
)

// backedUp lists the files in a backup, which is a zip archive.
func backedUp() []string { return []string{database, cookieKey, teacherKey} }

// Backup writes a folder's database and keys to a new, owner-only file. A server may be using the folder. If ctx ends
// first, nothing is left behind.
func Backup(ctx context.Context, folder, file string) error {
	if !exists(filepath.Join(folder, database)) {
		return fmt.Errorf("there is no casino database in %s. Name the data folder with --data", folder)
	}
	return writeArchive(file, func(archive *zip.Writer, stage string) error {
		if err := ledger.Copy(ctx, filepath.Join(folder, database), filepath.Join(stage, database)); err != nil {
			return fmt.Errorf("copying the database: %w", err)
		}
		if err := addFiles(ctx, archive, stage, database); err != nil {
			return err
		}
		return addFiles(ctx, archive, folder, cookieKey, teacherKey)
	})
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// writeArchive makes a new zip file, which takes its name only once it is complete. fill may put files of its own in
// stage, which is a temporary folder beside the zip file.
func writeArchive(file string, fill func(archive *zip.Writer, stage string) error) error {
	if exists(file) {
		return fmt.Errorf("%s already exists, and has not been changed. Choose another name", file)
	}
	stage, err := os.MkdirTemp(filepath.Dir(file), ".casino-backup-")
	if err != nil {
		return fmt.Errorf("cannot write to the folder of %s: %w", file, errors.Unwrap(err))
	}
	defer os.RemoveAll(stage)
	unfinished := filepath.Join(stage, "backup.zip")
	err = create(unfinished, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		if err := fill(archive, stage); err != nil {
			return err
		}
		return archive.Close()
	})
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	if err := os.Rename(unfinished, file); err != nil {
		return err
	}
	syncFolder(filepath.Dir(file))
	return nil
}

// syncFolder makes a new name in a folder survive a power cut. Not every system can, so it reports no error.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func addFiles(ctx context.Context, archive *zip.Writer, folder string, names ...string) error {
	for _, name := range names {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o600)
		entry, err := archive.CreateHeader(header)
		if err == nil {
			err = copyFile(ctx, entry, os.DirFS(folder), name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A readError comes from the file that is being copied, and not from the place that it is copied to.
type readError struct{ error }

func (e readError) Unwrap() error { return e.error }

// A source is a file that is being copied. It stops when its context ends.
type source struct {
	ctx  context.Context
	file io.Reader
}

func (s source) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := s.file.Read(p)
	if err != nil && err != io.EOF {
		err = readError{err}
	}
	return n, err
}

func copyFile(ctx context.Context, to io.Writer, files fs.FS, name string) error {
	from, err := files.Open(name)
	if err != nil {
		return readError{err}
	}
	defer from.Close()
	_, err = io.Copy(to, source{ctx, from})
	return err
}

func create(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Sync(), file.Close())
}
