package main

import (
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/random"
)

func newExperimentCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "experiment FILE",
		Short: "Print the exact chances of an experiment",
		Long: "Print the exact chances of an experiment's events, the distribution that it records,\n" +
			"and the answers to its questions.\n\nFILE is an experiment's JSON, or one of these examples:\n  " +
			strings.Join(custom.Experiments(), "\n  "),
		Example: "  casino experiment two-sweets\n  casino experiment mine.json --trials 10000 --seed 1 --json",
		Args:    cobra.ExactArgs(1),
	}
	trials := command.Flags().String("trials", "", "also run `N` trials")
	seed := command.Flags().String("seed", "", "a `number` that gives the same trials each time")
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = markFailures(func(command *cobra.Command, args []string) error {
		text, err := readDesign(args[0], custom.Experiments())
		if err != nil {
			return err
		}
		e, err := custom.ParseExperiment(text)
		if err != nil {
			return err
		}
		tally, err := runTrials(e, *trials, *seed)
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(command.OutOrStdout(), newExperimentReport(e, tally))
		}
		return printExperiment(command.OutOrStdout(), e, tally)
	})
	return command
}

// runTrials returns nil if no number of trials was typed.
func runTrials(e *custom.Experiment, typedTrials, typedSeed string) (custom.Tally, error) {
	seed, isSeeded, err := random.ParseSeed(typedSeed, random.Seeds())
	if err != nil || typedTrials == "" {
		return nil, err
	}
	trials, err := games.Range{Field: "trials", Name: "number of trials", Min: 1, Max: 10_000_000}.Parse(typedTrials)
	if err != nil {
		return nil, err
	}
	if !isSeeded {
		seed = random.Secure().IntN(1 << 31)
	}
	source, tally := rand.New(rand.NewPCG(uint64(seed), 0)), custom.Tally{}
	for range trials {
		tally[e.Run(source).Result()]++
	}
	return tally, nil
}

// experimentReport is the output of --json. Fractions are strings in lowest terms.
type experimentReport struct {
	Events       []eventReport `json:"events"`
	Distribution []valueReport `json:"distribution"`
	Answers      []*string     `json:"answers"`
}

type eventReport struct {
	Name        string `json:"name"`
	Probability string `json:"probability"`
	Count       *int   `json:"count,omitempty"`
}

type valueReport struct {
	Value       *big.Int `json:"value"`
	Probability string   `json:"probability"`
}

func newExperimentReport(e *custom.Experiment, tally custom.Tally) experimentReport {
	report, distribution := experimentReport{[]eventReport{}, []valueReport{}, []*string{}}, e.Distribution()
	for i, name := range e.EventNames() {
		event := eventReport{Name: name, Probability: e.Chance(i).RatString()}
		if tally != nil {
			event.Count = new(tally.Count(i))
		}
		report.Events = append(report.Events, event)
	}
	for i, value := range distribution.Values {
		report.Distribution = append(report.Distribution, valueReport{value, distribution.Chance(i).RatString()})
	}
	for _, answer := range e.Answers() {
		var text *string
		if answer.String() != "" {
			text = new(answer.String())
		}
		report.Answers = append(report.Answers, text)
	}
	return report
}

func printExperiment(out io.Writer, e *custom.Experiment, tally custom.Tally) error {
	w, distribution, values := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), e.Distribution(), tally.Values()
	row := func(name string, chance *big.Rat, seen func() int) {
		percent := format.Significant(100*format.Float(chance), 4)
		fmt.Fprintf(w, "%s\t%s\t%s%%", name, format.ShortFraction(chance), percent)
		if tally != nil {
			fmt.Fprintf(w, "\tseen %s", format.Counted(seen(), "time"))
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "%s\n%s\n\n", e.Title(), e.Instructions())
	for i, name := range e.EventNames() {
		row(name, e.Chance(i), func() int { return tally.Count(i) })
	}
	if noStop := e.ChanceOfNoStop(); noStop != nil {
		chance := format.ShortFraction(noStop)
		fmt.Fprintf(w, "\nThe chance of making every draw with no reason to stop is %s.\n", chance)
	}
	if e.Recorded() != "" {
		mean, _ := distribution.Moments()
		fmt.Fprintf(w, "\n%s: mean %s, standard deviation %s\n", format.Capitalize(e.Recorded()),
			format.ShortFraction(mean), format.Significant(distribution.StandardDeviation(), 4))
	}
	for i, value := range distribution.Values {
		row(value.String(), distribution.Chance(i), func() int { return values[value.String()] })
	}
	for i, answer := range e.Answers() {
		fmt.Fprintf(w, "\n%d. %s\n   %s\n", i+1, answer.Text, strings.TrimSpace(answer.InWords()+" "+answer.Working))
	}
	return w.Flush()
}
