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

// A backup is a zip archive of these.
func backedUp() []string { return []string{database, cookieKey, teacherKey} }

// Backup writes a folder's database and keys to a new, owner-only file. A server may be using the folder.
func Backup(ctx context.Context, folder, file string) error {
	if _, err := os.Stat(filepath.Join(folder, database)); err != nil {
		return fmt.Errorf("there is no casino database in %s. Name the data folder with --data", folder)
	}
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s already exists, and has not been changed. Choose another name", file)
	}
	// Beside the backup, so that it can take its name only once it is complete.
	stage, err := os.MkdirTemp(filepath.Dir(file), ".casino-backup-")
	if err != nil {
		return fmt.Errorf("cannot write to the folder of %s: %w", file, errors.Unwrap(err))
	}
	defer os.RemoveAll(stage)
	if err := ledger.Copy(ctx, filepath.Join(folder, database), filepath.Join(stage, database)); err != nil {
		return fmt.Errorf("cannot copy the database: %w", err)
	}
	archive := filepath.Join(stage, "backup.zip")
	err = create(archive, func(w io.Writer) error {
		zipped := zip.NewWriter(w)
		return errors.Join(add(zipped, stage, database), add(zipped, folder, cookieKey), add(zipped, folder, teacherKey), zipped.Close())
	})
	if err != nil {
		return fmt.Errorf("cannot write the backup: %w", err)
	}
	return os.Rename(archive, file)
}

func add(archive *zip.Writer, folder, name string) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
	header.SetMode(0o600)
	entry, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	return copyFile(entry, os.DirFS(folder), name)
}

func copyFile(to io.Writer, files fs.FS, name string) error {
	from, err := files.Open(name)
	if err != nil {
		return err
	}
	defer from.Close()
	_, err = io.Copy(to, from)
	return err
}

func create(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Sync(), file.Close())
}

// Restore puts a backup in a folder that no server is using, once it has been
// checked. It returns the folder that it moved the old files to, or "" if there were none.
func Restore(ctx context.Context, folder, file string) (setAside string, err error) {
	archive, err := zip.OpenReader(file)
	if errors.Is(err, zip.ErrFormat) {
		return "", fmt.Errorf("%s is not a casino backup, or is cut short. Nothing has been changed", file)
	}
	if err != nil {
		return "", fmt.Errorf("cannot read the backup: %w", err)
	}
	defer archive.Close()
	dir, err := lock(folder)
	if err != nil {
		return "", err
	}
	defer dir.Close()
	stage, err := os.MkdirTemp(folder, "restoring-")
	if err != nil {
		return "", unwritable(folder, err)
	}
	defer os.RemoveAll(stage)
	if err := unpack(ctx, archive, stage); err != nil {
		return "", fmt.Errorf("the backup %s cannot be used, and nothing has been changed: %w", file, err)
	}

	// The log goes with its database. Left behind, it would be replayed over the restored one.
	for _, name := range append(backedUp(), database+"-wal", database+"-shm") {
		if _, absent := os.Lstat(filepath.Join(folder, name)); absent != nil {
			continue
		}
		if setAside == "" {
			if setAside, err = os.MkdirTemp(folder, time.Now().Format("replaced-2006-01-02-")); err != nil {
				return "", err
			}
		}
		if err := os.Rename(filepath.Join(folder, name), filepath.Join(setAside, name)); err != nil {
			return setAside, err
		}
	}
	for _, name := range backedUp() {
		err = errors.Join(err, os.Rename(filepath.Join(stage, name), filepath.Join(folder, name)))
	}
	return setAside, err
}

func unpack(ctx context.Context, archive fs.FS, stage string) error {
	for _, name := range backedUp() {
		if err := create(filepath.Join(stage, name), func(w io.Writer) error { return copyFile(w, archive, name) }); err != nil {
			return err
		}
	}
	unpacked, err := Open(stage)
	if err != nil {
		return err
	}
	defer unpacked.Close()
	version, err := ledger.Inspect(ctx, unpacked.Database)
	if err == nil && version == 0 {
		return errors.New("its database is empty")
	}
	return err
}
