package datadir

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/longrun-casino/casino/web/internal/state/ledger"
)

// Restore puts a backup in a folder that no server is using, once it has checked the backup.
//
// It first saves what it replaces as another backup, named saveAs, and returns that name. If saveAs is empty it chooses
// a name beside the backup. It returns "" if the folder had no data. The folder keeps its own teacher's key, and a
// player who was forgotten in it stays forgotten.
func Restore(ctx context.Context, folder, file, saveAs string) (saved string, _ error) {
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
	stagingDir := filepath.Join(folder, restoreStagingDir)
	defer os.RemoveAll(stagingDir)

	err = dir.unpackAndCheck(ctx, archive, stagingDir)
	if _, unreadable := errors.AsType[readError](err); unreadable || errors.Is(err, ledger.ErrDamaged) {
		return "", fmt.Errorf("the backup %s is damaged or incomplete. Nothing has been changed", file)
	}
	if _, onDisk := errors.AsType[*fs.PathError](err); onDisk || ledger.IsDiskError(err) {
		return "", fmt.Errorf("cannot write to the data folder (%w). Check that its disk has enough free space. "+
			"Nothing has been changed", err)
	}
	if err != nil {
		return "", fmt.Errorf("the backup %s cannot be used, and nothing has been changed: %w", file, err)
	}
	if exists(dir.Database) || exists(dir.Database+"-wal") || exists(filepath.Join(folder, cookieKeyFile)) {
		saved = saveAs
		if saved == "" {
			saved = replacedDataName(folder, file)
		}
		if err := dir.saveCurrent(ctx, saved); err != nil {
			return "", fmt.Errorf("the current data must be saved first, but %w. Nothing has been changed. "+
				"Choose where to save it with --save-current", err)
		}
	}
	return saved, dir.moveIntoPlace(stagingDir)
}

// unpackAndCheck unpacks a backup into stagingDir and checks it. It then removes the players who have been forgotten in
// this folder, and any teacher's key that may have been revoked.
func (d *Dir) unpackAndCheck(ctx context.Context, archive fs.FS, stagingDir string) error {
	if err := os.Mkdir(stagingDir, 0o700); err != nil {
		return err
	}
	for _, name := range backupFiles() {
		unpack := func(w io.Writer) error { return copyFile(ctx, w, archive, name) }
		if err := createFile(filepath.Join(stagingDir, name), unpack); err != nil {
			return err
		}
	}
	unpacked, err := Open(stagingDir) // which checks the keys
	if err != nil {
		return err
	}
	defer unpacked.Close()
	version, err := ledger.Inspect(ctx, unpacked.Database)
	if err != nil {
		return err
	}
	if version == 0 {
		return ledger.ErrDamaged
	}
	forgotten, err := d.readForgotten()
	if err != nil {
		return err
	}
	// If the current database is missing or damaged, the folder's list of forgotten players is all there is.
	erasures, _ := ledger.ReadErasures(ctx, d.Database)
	erasures = ledger.Erasures{Players: slices.AppendSeq(erasures.Players, maps.Keys(forgotten))}
	if err := ledger.EraseFromCopy(ctx, unpacked.Database, erasures); err != nil {
		return err
	}
	return d.keepTeacherKey(stagingDir)
}

// keepTeacherKey makes sure that a link which was revoked in this folder does not come back with the backup.
func (d *Dir) keepTeacherKey(stagingDir string) error {
	current := filepath.Join(d.path, teacherKeyFile)
	if exists(current) {
		if _, err := loadOrCreateSecret(d.path, teacherKeyFile, ""); err == nil {
			return os.Remove(filepath.Join(stagingDir, teacherKeyFile))
		}
	}
	// Deleting the key is one way to revoke a link. So only a folder that was never used takes the backup's key.
	if exists(current) || exists(d.Database) {
		_, err := writeNewSecret(stagingDir, teacherKeyFile)
		return err
	}
	return nil
}

// replacedDataName returns an unused file name for saving the data that a restore replaces. The file is beside the
// backup, or beside the data folder if the backup is inside that.
func replacedDataName(folder, backup string) string {
	folder, _ = filepath.Abs(folder)
	place, _ := filepath.Abs(filepath.Dir(backup))
	if relative, err := filepath.Rel(folder, place); err == nil && filepath.IsLocal(relative) {
		place = filepath.Dir(folder)
	}
	stem := filepath.Join(place, time.Now().Format("casino-replaced-2006-01-02-150405"))
	name := stem + ".zip"
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s-%d.zip", stem, n)
	}
	return name
}

// saveCurrent writes the folder's data as a backup. Damaged files cannot be backed up, so those are saved as they are.
func (d *Dir) saveCurrent(ctx context.Context, file string) error {
	_, damage := ledger.Inspect(ctx, d.Database)
	if damage == nil && exists(d.Database) && exists(filepath.Join(d.path, cookieKeyFile)) {
		if !exists(filepath.Join(d.path, teacherKeyFile)) {
			if _, err := d.ReplaceTeacherSecret(); err != nil {
				return err
			}
		}
		return Backup(ctx, d.path, file)
	}
	names := slices.DeleteFunc(append(backupFiles(), databaseFile+"-wal"), func(name string) bool {
		return !exists(filepath.Join(d.path, name))
	})
	return writeArchive(file, func(archive *zip.Writer, _ string) error {
		return addFiles(ctx, archive, d.path, names...)
	})
}

// moveIntoPlace moves the files in stagingDir into the data folder. It is quick, so it cannot be cancelled.
func (d *Dir) moveIntoPlace(stagingDir string) error {
	// Remove the old write-ahead log, or SQLite would replay it over the restored database.
	for _, name := range []string{databaseFile + "-wal", databaseFile + "-shm"} {
		if err := os.Remove(filepath.Join(d.path, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for _, name := range backupFiles() {
		if ready := filepath.Join(stagingDir, name); exists(ready) {
			if err := os.Rename(ready, filepath.Join(d.path, name)); err != nil {
				return err
			}
		}
	}
	return nil
}
