package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/cmd/casino/internal/marking"
	"github.com/longrun-casino/casino/cmd/casino/internal/terminal"
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
)

const checkHelp = `Mark programs for the assignments: dice (part 1 of the craps lab), craps --rules simple
(part 2), craps (part 3) or roulette. The slots assignment fixes no dialogue, so there is
nothing to compare its programs with.

A PROGRAM is an executable, a C or C++ file to compile with $CC or $CXX (cc or c++), or a
folder of them. The dice or balls that it prints are replayed through the reference
dialogue, so it may be seeded from the clock. Its verdict is pass, wording (the game is
right and the text is not), rules, crash, timeout or build. The exit status is 1 unless
every program passes.

Programs run in a scratch folder, but with your own rights: they can read and change
whatever you can. Mark work that you do not trust inside a container.`

func newCheckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "check GAME PROGRAM...",
		Short:   "Mark students' programs",
		Long:    checkHelp,
		Example: "  casino check craps submissions/*.cpp\n  casino check craps --rules simple --die mod8 submissions\n  casino check roulette --csv submissions > marks.csv",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 2 {
				return fmt.Errorf("name a game (%s) and at least one program", strings.Join(markedGames().Options, ", "))
			}
			return nil
		},
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return markedGames().Options, cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveDefault
		},
	}
	rules, flags := addRulesFlag(command, "craps", "setpoint", "simple", "standard"), command.Flags()
	flags.String("seeds", "", "run each program `N` times (default: until every rule has been met)")
	flags.String("die", "", "require the die's `METHOD`: "+strings.Join(terminal.DieMethods().Options, ", ")+" (default any)")
	flags.String("timeout", "5s", "the `TIME` for one run, such as 2 or 500ms")
	asJSON, asCSV := flags.Bool("json", false, "print JSON"), flags.Bool("csv", false, "print CSV")
	command.MarkFlagsMutuallyExclusive("json", "csv")
	suggest(command, "die", terminal.DieMethods().Options...)

	command.RunE = run(func(command *cobra.Command, args []string) error {
		options, err := markingOptions(typedFlags(command, args[0]), rules)
		if err != nil {
			return err
		}
		reports, err := mark(command, marking.Expand(args[1:]), options)
		switch out := command.OutOrStdout(); {
		case err != nil:
		case *asJSON:
			err = printJSON(out, reports)
		case *asCSV:
			err = printMarksCSV(out, reports)
		default:
			err = printMarks(out, reports)
		}
		return cmp.Or(err, unlessAllPass(reports))
	})
	return command
}

func markedGames() games.Choice {
	return games.Choice{Field: "game", Name: "game", Options: []string{"dice", "craps", "roulette"}}
}

func markingOptions(typed map[string]string, crapsRules func() (string, error)) (o marking.Options, err error) {
	game, err := markedGames().Parse(typed["game"])
	switch _, hasRules := typed["rules"]; {
	case games.Normalize(typed["game"]) == "slots":
		return o, games.Refuse("game", "The slots assignment fixes no dialogue, so there is nothing to compare its programs with.")
	case err != nil:
		return o, err
	case game != "craps" && hasRules && (game != "roulette" || games.Normalize(typed["rules"]) != "classic"):
		return o, games.Refuse("rules", "Only craps has a choice of --rules.")
	case game == "roulette" && typed["die"] != "":
		return o, games.Refuse("die", "Roulette has no die.")
	case game == "craps":
		rules, err := crapsRules()
		if o.Assignment = marking.Craps(craps.Rules(rules)); err != nil {
			return o, err
		}
	case game == "dice":
		o.Assignment = marking.Dice()
	default:
		o.Assignment = marking.Roulette()
	}
	if seeds, given := typed["seeds"]; given {
		if o.Runs, err = (games.Range{Field: "seeds", Name: "number of seeds", Min: 1, Max: 100_000}).Parse(seeds); err != nil {
			return o, err
		}
	}
	if die, given := typed["die"]; given {
		if o.Die, err = terminal.DieMethods().Parse(die); err != nil {
			return o, err
		}
	}
	limit := strings.ReplaceAll(games.Normalize(cmp.Or(typed["timeout"], "5")), " ", "")
	if _, err := strconv.ParseFloat(limit, 64); err == nil {
		limit += "s"
	}
	if o.Timeout, err = time.ParseDuration(limit); err != nil || o.Timeout <= 0 || o.Timeout > time.Hour {
		return o, games.Refuse("timeout", "The timeout must be a time above 0 and up to an hour, such as 2, 0.5 or 500ms.")
	}
	return o, nil
}

// mark catches a signal to stop, since the programs have process groups of their own and would not get it.
func mark(command *cobra.Command, programs []string, options marking.Options) ([]marking.Report, error) {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if isTerminal(command.ErrOrStderr()) {
		bar := progressbar.NewOptions(len(programs), progressbar.OptionSetWriter(command.ErrOrStderr()), progressbar.OptionSetDescription("Marking"),
			progressbar.OptionSetWidth(24), progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
		options.Marked = func() { _ = bar.Add(1) }
	}
	reports, err := marking.Mark(ctx, programs, options)
	if ctx.Err() != nil {
		return nil, fmt.Errorf("stopped before every program was marked: %w", context.Cause(ctx))
	}
	return reports, err
}

func unlessAllPass(reports []marking.Report) error {
	failed := 0
	for _, report := range reports {
		if report.Verdict != marking.Pass {
			failed++
		}
	}
	if failed == 0 {
		return nil
	}
	return fmt.Errorf("%d of %d did not pass", failed, len(reports))
}
