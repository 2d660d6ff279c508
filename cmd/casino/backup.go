package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/web"
)

// addDataFlag adds the --data flag. It returns a function that gives the data folder once the flags have been parsed.
func addDataFlag(command *cobra.Command) func() (string, error) {
	typed := command.Flags().String("data", "",
		"the folder `DIR` that holds the history, rooms and keys (default: long-run-casino in your config folder)")
	cobra.CheckErr(command.MarkFlagDirname("data"))
	return func() (string, error) {
		if *typed != "" {
			return *typed, nil
		}
		folder, err := os.UserConfigDir()
		if err != nil {
			return "", fmt.Errorf("there is no config folder to keep data in (%w). Choose a folder with --data", err)
		}
		return filepath.Join(folder, "long-run-casino"), nil
	}
}

// runInterruptible runs work with a context that a stop signal such as Ctrl-C cancels. The signal does not kill the
// process, so work can clean up after itself.
func runInterruptible(command *cobra.Command, work func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(command.Context(), stopSignals()...)
	defer stop()
	err := work(ctx)
	if err != nil && ctx.Err() != nil {
		return errors.New("stopped before it was finished. Nothing has been changed")
	}
	return err
}

func newBackupCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "backup FILE",
		Short: "Save the history, the rooms and the keys in one file",
		Long: "Save the history, the rooms and the keys in one new file. The server may be running.\n" +
			"Whoever has the file can act as the teacher, so keep it private.",
		Example: "  casino backup term-1.zip",
		Args:    cobra.ExactArgs(1),
	}
	dataDir := addDataFlag(command)
	command.RunE = markFailures(func(command *cobra.Command, args []string) error {
		folder, err := dataDir()
		if err != nil {
			return err
		}
		err = runInterruptible(command, func(ctx context.Context) error { return web.Backup(ctx, folder, args[0]) })
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(command.OutOrStdout(),
			"Saved %s as %s. It holds the teacher's key: keep it private.\n", folder, args[0])
		return err
	})
	return command
}

func newRestoreCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "restore FILE",
		Short: "Restore a backup, after saving the current data",
		Long: "Replace the data folder's contents with a backup. Stop the server first.\n" +
			"The current data is first saved as another backup. The teacher's link stays the same,\n" +
			"and players who asked to be forgotten stay forgotten.",
		Example: "  casino restore term-1.zip",
		Args:    cobra.ExactArgs(1),
	}
	dataDir := addDataFlag(command)
	saveAs := command.Flags().String("save-current", "", "save the current data as `FILE` (default: beside the backup)")
	command.RunE = markFailures(func(command *cobra.Command, args []string) error {
		folder, err := dataDir()
		if err != nil {
			return err
		}
		p := printer{out: command.OutOrStdout()}
		var saved string
		err = runInterruptible(command, func(ctx context.Context) (err error) {
			saved, err = web.Restore(ctx, folder, args[0], *saveAs)
			return err
		})
		if err == nil {
			p.line("Restored %s to %s.", args[0], folder)
		}
		if saved != "" {
			p.line("What was there before is in %s.", saved)
			p.line("That file is a backup too. Keep it private, and delete it once you no longer need it.")
		}
		return cmp.Or(err, p.err)
	})
	return command
}
