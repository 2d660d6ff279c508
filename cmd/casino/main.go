// Command casino serves Long Run Casino, plays its games in the terminal, and
// prints their odds and simulations. Run casino --help for its commands.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/longrun-casino/casino/cmd/casino/internal/sandbox"
	"github.com/longrun-casino/casino/games"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	sandbox.RunHelper()
	command, err := newRootCommand().ExecuteC()
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "casino:", err)
	if _, failed := errors.AsType[failure](err); failed {
		holdWindowOpen()
		os.Exit(exitFailed)
	}
	fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", command.CommandPath())
	os.Exit(exitUsage)
}

// A failure is an error that happened while carrying out a valid command, and gives the exit status exitFailed. Every
// other error, including cobra's own, is a usage error.
type failure struct{ error }

// markFailures wraps a command's RunE function. It turns every error into a [failure], except a [*games.Refusal], which
// means that the input was wrong.
func markFailures(work func(command *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		err := work(command, args)
		if _, refused := errors.AsType[*games.Refusal](err); err == nil || refused {
			return err
		}
		return failure{err}
	}
}

func newRootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows should start the site
	cobra.EnableCaseInsensitive = true
	cobra.EnableCommandSorting = false

	root := newServeCommand()
	root.Use = "casino"
	root.Args = nil // so that cobra suggests a command for a mistyped one
	root.Long = "Long Run Casino: roulette, slots and craps for play money, and the odds that\n" +
		"show why the house wins. Run casino with no command to start the website."
	root.Example = "  casino\n" +
		"  casino --lan\n" +
		"  casino roulette --seed 2075\n" +
		"  casino simulate craps --strategy martingale"
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(
		newServeCommand(),
		newRouletteCommand(), newSlotsCommand(), newDiceCommand(), newCrapsCommand(),
		newOddsCommand(), newExperimentCommand(), newSimulateCommand(), newCheckCommand(),
		newBackupCommand(), newRestoreCommand(), newVersionCommand(),
	)
	addBuiltInExamples(root)
	return root
}

// addBuiltInExamples gives cobra's own help and completion commands examples, and makes them refuse unknown arguments.
func addBuiltInExamples(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Example = "  casino help craps"
			command.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			command.Example = "  source <(casino completion bash)"
			// Cobra checks a command's arguments only if it can be run. This makes an unknown shell a usage error.
			command.RunE = func(c *cobra.Command, _ []string) error { return c.Help() }
			for _, shell := range command.Commands() {
				shell.Example = "  casino completion " + shell.Name()
			}
		}
	}
}

func newVersionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "  casino version",
		Args:    cobra.NoArgs,
		RunE: markFailures(func(command *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(command.OutOrStdout(), "casino version", version())
			return err
		}),
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(unknown)"
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// completeFlagWith offers fixed values for a flag in shell completion.
func completeFlagWith(command *cobra.Command, flag string, values ...string) {
	complete := cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, complete))
}

// A printer writes lines and keeps the first write error, so that a caller needs to check only once.
type printer struct {
	out io.Writer
	err error
}

func (p *printer) line(format string, args ...any) {
	if p.err == nil {
		_, p.err = fmt.Fprintf(p.out, format+"\n", args...)
	}
}
