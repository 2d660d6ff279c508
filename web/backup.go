package web

import (
	"context"

	"github.com/longrun-casino/casino/web/internal/datadir"
)

// Backup writes a data folder's database and keys to a new file. It works
// while a site is open on the folder.
func Backup(ctx context.Context, dataDir, file string) error {
	return datadir.Backup(ctx, dataDir, file)
}

// Restore puts what [Backup] wrote in a data folder that no site has open. It
// returns the folder that holds what was replaced, or "" if nothing was.
func Restore(ctx context.Context, dataDir, file string) (setAside string, err error) {
	return datadir.Restore(ctx, dataDir, file)
}
