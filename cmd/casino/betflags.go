package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/longrun-casino/casino/games/catalog"
)

// addBetFlags adds the flags that odds and simulate share, and returns the value of --json. Numbers are string flags,
// so that "007" and "1,000" are read in the same way as in the site's forms.
func addBetFlags(command *cobra.Command) *bool {
	flags := command.Flags()
	flags.String("rules", "", "the `NAME` of the rules, from the list above (default: the game's first)")
	flags.String("number", "", "at roulette, bet on the number `N` (default: "+strconv.Itoa(catalog.DefaultNumber)+
		" under the classic rules, and otherwise a bet on red)")
	flags.String("bet", "", "your `BETS`: \"red:5 straight-17:2\" is 5 on red and 2 on number 17")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("rules",
		func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			game, _ := catalog.Find(strings.Join(args, "")) // an unknown game has no rule sets
			if game.Name() == customGame {
				return game.RuleSets(), cobra.ShellCompDirectiveDefault
			}
			return game.RuleSets(), cobra.ShellCompDirectiveNoFileComp
		}))
	return flags.Bool("json", false, "print the report as JSON")
}

// gamesHelp lists the catalog's games, each with the names of its rules.
func gamesHelp() string {
	const (
		width  = 80
		indent = 12
	)
	lines := []string{"The games, and what --rules can be for each:", ""}
	for _, name := range catalog.Names() {
		game, _ := catalog.Find(name)
		choices := strings.Join(game.RuleSets(), ", ")
		switch name {
		case "spinner":
			choices += ", or a design such as 2:1x20,3x5,16x0 " +
				"(a spin costs 2; one slice pays 20, three pay 5, and sixteen pay nothing)"
		case customGame:
			choices += ", or the path of a JSON file saved from the designer"
		}
		line := fmt.Sprintf("  %-*s", indent-3, name)
		for word := range strings.FieldsSeq(choices) {
			if len(line)+len(word) >= width {
				lines = append(lines, line)
				line = strings.Repeat(" ", indent-1)
			}
			line += " " + word
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// typedBetFlags is [typedFlags] for odds and simulate. For a custom game, it reads the file that --rules names.
func typedBetFlags(command *cobra.Command, name string) (_ map[string]string, err error) {
	typed := typedFlags(command, name)
	if game, _ := catalog.Find(name); game.Name() == customGame { // an unknown game is refused later
		typed["rules"], err = readDesign(typed["rules"], game.RuleSets())
	}
	return typed, err
}

func requireOneGame(names []string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("name one game: %s", strings.Join(names, ", "))
		}
		return nil
	}
}

// typedFlags returns the game and every flag that was set, by name. The site's query strings use the same names.
func typedFlags(command *cobra.Command, game string) map[string]string {
	typed := map[string]string{"game": game}
	command.Flags().Visit(func(flag *pflag.Flag) { typed[flag.Name] = flag.Value.String() })
	return typed
}
