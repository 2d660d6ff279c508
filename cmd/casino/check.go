package main

import (
	"cmp"
	"fmt"
	"os/signal"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/cmd/casino/internal/marking"
	"github.com/longrun-casino/casino/cmd/casino/internal/sandbox"
	"github.com/longrun-casino/casino/cmd/casino/internal/submissions"
	"github.com/longrun-casino/casino/cmd/casino/internal/terminal"
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
)

const checkHelp = `Mark students' programs. GAME is one of:

  lab                   all three parts of the craps lab, one line for each student
  dice                  part 1 of the lab
  craps --rules simple  part 2
  craps                 part 3
  roulette              the roulette assignment

A PATH is the zip file, tar.gz file or folder from your course site, or one student's
folder, or a C or C++ file, or an executable. Source files are compiled with $CC or $CXX.
Canvas, Moodle, Blackboard, Brightspace and Gradescope are recognised. For another site,
give --student.

Each program gets one of these verdicts:

  pass     the game and its text are right
  wording  the game is right, but its text differs from the assignment's
  rules    the game breaks one of the rules
  crash    the program crashed
  timeout  the program took too long
  build    the program did not compile
  missing  nothing was handed in

The exit status is 1 unless every program passes. Press Ctrl-C to stop early and see the
marks so far.

The compiler and the programs are confined: they cannot read or change your files, or use
the network. Where that is not possible, as on Windows, the command refuses to run. With
--unconfined they run with your own rights, so use that only inside a container.`

func newCheckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check GAME PATH...",
		Short: "Mark students' programs",
		Long:  checkHelp,
		Example: "  casino check lab submissions.zip\n" +
			"  casino check craps --rules simple --die mod8 submissions\n" +
			"  casino check roulette --csv submissions.zip > marks.csv",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 2 {
				const reason = "name a game (%s) and at least one program"
				return fmt.Errorf(reason, strings.Join(markedGames().Options, ", "))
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
	rules := addRulesFlag(command, "craps", "setpoint", "simple", "standard")
	flags := command.Flags()
	flags.String("seeds", "", "run each program `N` times (default: until every rule has been tested)")
	dieMethods := terminal.DieMethods().Options
	flags.String(
		"die",
		"",
		"accept only this `METHOD` of rolling a die: "+strings.Join(dieMethods, ", ")+" (default any)",
	)
	flags.String("timeout", "5s", "the `TIME` allowed for one run, such as 2s or 500ms")
	student := flags.String(
		"student",
		"",
		"a regular expression, `PATTERN`, whose first group in a path is the student",
	)
	asJSON := flags.Bool("json", false, "print the marks as JSON")
	asCSV := flags.Bool("csv", false, "print the marks as CSV")
	unconfined := flags.Bool("unconfined", false, "run programs with your own rights; only for use inside a container")
	command.MarkFlagsMutuallyExclusive("json", "csv")
	completeFlagWith(command, "die", dieMethods...)

	command.RunE = markFailures(func(command *cobra.Command, args []string) error {
		options, err := markingOptions(typedFlags(command, args[0]), rules)
		if err != nil {
			return err
		}
		options.Unconfined = *unconfined
		class, err := findStudents(command.ErrOrStderr(), args[1:], *student)
		if err != nil {
			return err
		}
		defer class.Close()
		reports, markErr := mark(command, class, options)
		switch out := command.OutOrStdout(); {
		case len(reports) == 0:
		case *asJSON:
			err = printJSON(out, reports)
		case *asCSV:
			err = printMarksCSV(out, reports)
		case options.WholeLab:
			err = printLabMarks(out, reports)
		default:
			err = printMarks(out, reports)
		}
		return cmp.Or(err, markErr, errorUnlessAllPass(reports))
	})
	return command
}

func markedGames() games.Choice {
	return games.Choice{Field: "game", Name: "game", Options: []string{"lab", "dice", "craps", "roulette"}}
}

// markingOptions reads the game and the flags of casino check. The function crapsRules reads --rules for craps.
func markingOptions(typed map[string]string, crapsRules func() (string, error)) (o marking.Options, err error) {
	game, err := markedGames().Parse(typed["game"])
	switch _, hasRules := typed["rules"]; {
	case games.Normalize(typed["game"]) == "slots":
		return o, games.Refuse("game",
			"The slots assignment fixes no dialogue, so there is nothing to compare its programs with.")
	case err != nil:
		return o, err
	case game != "craps" && hasRules && (game != "roulette" || games.Normalize(typed["rules"]) != "classic"):
		return o, games.Refuse("rules", "Only craps has a choice of --rules.")
	case game == "roulette" && typed["die"] != "":
		return o, games.Refuse("die", "Roulette has no die.")
	case game == "craps":
		rules, err := crapsRules()
		if err != nil {
			return o, err
		}
		o.Assignment = marking.Craps(craps.Rules(rules))
	case game == "lab":
		o.WholeLab = true
	case game == "dice":
		o.Assignment = marking.Dice()
	default:
		o.Assignment = marking.Roulette()
	}
	if seeds, given := typed["seeds"]; given {
		o.Runs, err = games.Range{Field: "seeds", Name: "number of seeds", Min: 1, Max: 100_000}.Parse(seeds)
		if err != nil {
			return o, err
		}
	}
	if die, given := typed["die"]; given {
		o.Die, err = terminal.DieMethods().Parse(die)
		if err != nil {
			return o, err
		}
	}
	o.Timeout, err = parseTimeout(cmp.Or(typed["timeout"], "5"))
	return o, err
}

// parseTimeout reads a duration such as 500ms. A number with no unit is in seconds.
func parseTimeout(typed string) (time.Duration, error) {
	text := strings.ReplaceAll(games.Normalize(typed), " ", "")
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout <= 0 || timeout > time.Hour {
		return 0, games.Refuse("timeout",
			"The timeout must be a time above 0 and up to an hour, such as 2, 0.5 or 500ms.")
	}
	return timeout, nil
}

// mark marks a class. If it is interrupted, it returns the finished reports together with an error. It
// catches the stop signals because the students' programs are in their own process groups, and must be ended too.
func mark(command *cobra.Command, class *submissions.Class, options marking.Options) ([]marking.Report, error) {
	if !options.Unconfined {
		if err := sandbox.Check(command.Context()); err != nil {
			return nil, fmt.Errorf("students' programs cannot be confined here: %w. Nothing was run. "+
				"Mark them on Linux or macOS, or inside a container with --unconfined", err)
		}
	}

	var marked atomic.Int64
	bar := progressbar.NewOptions(
		len(class.Submissions),
		progressbar.OptionSetWriter(command.ErrOrStderr()),
		progressbar.OptionSetVisibility(isTerminal(command.ErrOrStderr())),
		progressbar.OptionSetDescription("Marking"),
		progressbar.OptionSetWidth(24),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish(),
	)
	defer func() { _ = bar.Clear() }()
	options.Marked = func() {
		marked.Add(1)
		_ = bar.Add(1)
	}

	ctx, stop := signal.NotifyContext(command.Context(), stopSignals()...)
	defer stop()
	reports, err := marking.Mark(ctx, class.Submissions, options)
	if err != nil && ctx.Err() != nil {
		err = fmt.Errorf("stopped after marking %d of %d students", marked.Load(), len(class.Submissions))
	}
	return reports, err
}

func errorUnlessAllPass(reports []marking.Report) error {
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
