package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/cmd/casino/internal/terminal"
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/slots"
)

func newRouletteCommand() *cobra.Command {
	command := newGameCommand("roulette", "Play roulette in the terminal", "  casino roulette --seed 2075")
	rules := addRulesFlag(command, "roulette", "classic")
	command.RunE = markFailures(func(command *cobra.Command, _ []string) error {
		if _, err := rules(); err != nil {
			return err
		}
		source, err := sourceFromSeedFlag(command)
		if err != nil {
			return err
		}
		return newConsole(command).Roulette(source)
	})
	return command
}

func newSlotsCommand() *cobra.Command {
	command := newGameCommand("slots", "Play a slot machine in the terminal",
		"  casino slots --seed 27295\n  casino slots --rules bell --debug")
	rules := addRulesFlag(command, "slots", "classic", "bell")
	debug := command.Flags().Bool("debug", false, "print how many tokens the machine holds, with every message")
	command.RunE = markFailures(func(command *cobra.Command, _ []string) error {
		name, err := rules()
		if err != nil {
			return err
		}
		machine, err := slots.Find(name)
		if err != nil {
			return err
		}
		source, err := sourceFromSeedFlag(command)
		if err != nil {
			return err
		}
		return newConsole(command).Slots(machine, source, *debug)
	})
	return command
}

func newDiceCommand() *cobra.Command {
	command := newGameCommand("dice", "Roll two dice five times", "  casino dice\n  casino dice --seed 7 --die mod8")
	setUpDiceCommand(command, func() (diceDialogue, error) { return (*terminal.Console).Dice, nil })
	return command
}

func newCrapsCommand() *cobra.Command {
	const example = "  casino craps\n  casino craps --rules simple --seed 2018"
	command := newGameCommand("craps", "Play craps in the terminal", example)
	rules := addRulesFlag(command, "craps", "setpoint", "simple", "standard")
	setUpDiceCommand(command, func() (diceDialogue, error) {
		name, err := rules()
		return func(c *terminal.Console, dice games.Source) error { return c.Craps(craps.Rules(name), dice) }, err
	})
	return command
}

func newGameCommand(name, short, example string) *cobra.Command {
	command := &cobra.Command{
		Use:               name,
		Short:             short,
		Example:           example,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	command.Flags().String("seed", "",
		"use the same random numbers as a C program on Linux after srand(`N`);\n"+
			"or give \"random\" for different ones each time")
	completeFlagWith(command, "seed", "random")
	return command
}

// addRulesFlag adds a --rules flag that accepts the given rule sets of the named game, the first being the default. It
// returns a function that reads and checks the flag once it has been parsed.
func addRulesFlag(command *cobra.Command, name string, ruleSets ...string) func() (string, error) {
	game, err := catalog.Find(name)
	cobra.CheckErr(err)
	typed := command.Flags().String("rules", ruleSets[0], "the `NAME` of the rules: "+strings.Join(ruleSets, ", "))
	completeFlagWith(command, "rules", ruleSets...)
	return func() (string, error) {
		rules, err := game.FindRules(*typed)
		if err != nil {
			return games.Choice{Field: "rules", Name: "rules", Options: ruleSets}.Parse(*typed)
		}
		if !slices.Contains(ruleSets, rules) {
			return "", games.Refuse("rules",
				"The terminal plays only the assignments' rules. For the %s rules, run casino and open the site.",
				rules)
		}
		return rules, nil
	}
}

type diceDialogue func(*terminal.Console, games.Source) error

// setUpDiceCommand adds the --die flag, and makes the command play the dialogue that choose returns. The command checks
// every flag before it prompts for a seed.
func setUpDiceCommand(command *cobra.Command, choose func() (diceDialogue, error)) {
	methods := terminal.DieMethods()
	typed := command.Flags().String("die", "mod6",
		"the `METHOD` that turns rand() into a die: mod6 is rand()%6+1;\nmod8 repeats rand()%8 until it is 1 to 6;\n"+
			"mod8-plus1 repeats rand()%8 until it is 0 to 5, then adds 1")
	completeFlagWith(command, "die", methods.Options...)
	command.RunE = markFailures(func(command *cobra.Command, _ []string) error {
		dialogue, err := choose()
		if err != nil {
			return err
		}
		method, err := methods.Parse(*typed)
		if err != nil {
			return err
		}
		console := newConsole(command)
		source, err := sourceFromSeedFlag(command)
		if !command.Flags().Changed("seed") {
			source, err = console.AskSeed()
		}
		if err != nil {
			return err
		}
		return dialogue(console, terminal.WithDie(method, source))
	})
}

// sourceFromSeedFlag returns the C generator for the number in --seed, or an unpredictable source if there is no
// number.
func sourceFromSeedFlag(command *cobra.Command) (games.Source, error) {
	flag := command.Flags().Lookup("seed")
	if flag.Changed && games.Normalize(flag.Value.String()) == "" { // most likely a script's unset variable
		return nil, games.Refuse("seed", `Nothing was entered for --seed. Give a whole number, or "random".`)
	}
	seed, fixed, err := random.ParseSeed(flag.Value.String(), random.Seeds())
	if !fixed {
		return random.Secure(), err
	}
	return random.NewC(int32(seed)), nil
}

func newConsole(command *cobra.Command) *terminal.Console {
	in := command.InOrStdin()
	return terminal.NewConsole(in, command.OutOrStdout(), command.ErrOrStderr(), isTerminal(in))
}
