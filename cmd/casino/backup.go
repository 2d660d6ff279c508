package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/web"
)

// addDataFlag returns a function that gives the data folder once the flag is parsed.
func addDataFlag(command *cobra.Command) func() (string, error) {
	typed := command.Flags().String("data", "", "the `DIR` that keys and history are kept in (default: long-run-casino in your config folder)")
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

func newBackupCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Save the history, the rooms and the keys in one file",
		Long:    "Save the history, the rooms and the keys in one new file. The server may be running.\nWhoever has the file can act as the teacher, so keep it private.",
		Example: "  casino backup term-1.zip",
		Args:    cobra.ExactArgs(1),
	}
	dataDir := addDataFlag(command)
	command.RunE = run(func(command *cobra.Command, args []string) error {
		folder, err := dataDir()
		if err == nil {
			err = web.Backup(command.Context(), folder, args[0])
		}
		if err == nil {
			_, err = fmt.Fprintf(command.OutOrStdout(), "Saved %s as %s. It holds the teacher's key: keep it private.\n", folder, args[0])
		}
		return err
	})
	return command
}

func newRestoreCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "restore FILE",
		Short:   "Put a backup in place, and set aside what it replaces",
		Long:    "Put a backup in the data folder, and set aside what it replaces. Stop the server first.",
		Example: "  casino restore term-1.zip",
		Args:    cobra.ExactArgs(1),
	}
	dataDir := addDataFlag(command)
	command.RunE = run(func(command *cobra.Command, args []string) error {
		folder, err := dataDir()
		if err != nil {
			return err
		}
		p := printer{out: command.OutOrStdout()}
		setAside, err := web.Restore(command.Context(), folder, args[0])
		if err == nil {
			p.line("Restored %s to %s.", args[0], folder)
		}
		if setAside != "" {
			p.line("What was there before is in %s.", setAside)
		}
		return cmp.Or(err, p.err)
	})
	return command
}
