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
	var ruleSets []string
	for _, name := range catalog.Names() {
		if game, _ := catalog.Find(name); len(game.RuleSets()) > 1 {
			ruleSets = append(ruleSets, name+": "+strings.Join(game.RuleSets(), ", "))
		}
	}
	command.Flags().
		String("rules", "", "the rule set's `NAME` ("+strings.Join(ruleSets, "; ")+"), or a spinner's design")
	command.Flags().String("number", "", "the roulette number `N` (default "+strconv.Itoa(catalog.DefaultNumber)+")")
	command.Flags().String("bet", "", "a `SLIP` of chips on named bets, such as \"red:5 straight-17:2\"")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("rules",
		func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			game, _ := catalog.Find(strings.Join(args, "")) // an unknown game has no rule sets
			return game.RuleSets(), cobra.ShellCompDirectiveNoFileComp
		}))
	return command.Flags().Bool("json", false, "print JSON")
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
