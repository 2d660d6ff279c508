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

	"github.com/longrun-casino/casino/web/internal/state/ledger"
)

// backupFiles lists the files in a backup, which is a zip archive.
func backupFiles() []string { return []string{databaseFile, cookieKeyFile, teacherKeyFile} }

// Backup writes a folder's database and keys to a new, owner-only file. A server may be using the folder. If ctx ends
// first, nothing is left behind.
func Backup(ctx context.Context, folder, file string) error {
	database := filepath.Join(folder, databaseFile)
	if !exists(database) {
		return fmt.Errorf("there is no casino database in %s. Name the data folder with --data", folder)
	}
	return writeArchive(file, func(archive *zip.Writer, stagingDir string) error {
		if err := ledger.Copy(ctx, database, filepath.Join(stagingDir, databaseFile)); err != nil {
			return fmt.Errorf("copying the database: %w", err)
		}
		if err := addFiles(ctx, archive, stagingDir, databaseFile); err != nil {
			return err
		}
		return addFiles(ctx, archive, folder, cookieKeyFile, teacherKeyFile)
	})
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// writeArchive creates a zip file, which gets its name only once it is complete. fill may put its own files in
// stagingDir, a temporary folder beside the zip file.
func writeArchive(file string, fill func(archive *zip.Writer, stagingDir string) error) error {
	if exists(file) {
		return fmt.Errorf("%s already exists, and has not been changed. Choose another name", file)
	}
	stagingDir, err := os.MkdirTemp(filepath.Dir(file), ".casino-backup-")
	if err != nil {
		return fmt.Errorf("cannot write to the folder of %s: %w", file, errors.Unwrap(err))
	}
	defer os.RemoveAll(stagingDir)
	unfinished := filepath.Join(stagingDir, "backup.zip")
	err = createFile(unfinished, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		if err := fill(archive, stagingDir); err != nil {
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

// A contextReader reads a file that is being copied. It stops when its context ends, and wraps the file's errors in
// [readError].
type contextReader struct {
	ctx  context.Context
	file io.Reader
}

func (s contextReader) Read(p []byte) (int, error) {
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
	_, err = io.Copy(to, contextReader{ctx, from})
	return err
}

// createFile writes a new, owner-only file and flushes it to disk. It fails if the file exists.
func createFile(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Sync(), file.Close())
}
