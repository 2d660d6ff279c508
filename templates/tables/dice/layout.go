package dice

import (
	"fmt"
	"strings"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/layout"
	"github.com/longrun-casino/casino/templates/tables"
)

// Layout draws a casino's craps table.
func Layout() tables.View { return casino{} }

type casino struct{}

var (
	_ tables.LayoutView    = casino{}
	_ tables.QuoteExtender = casino{}
	_ tables.EdgeLinker    = casino{}
)

func (casino) PlayLabel() string { return "Roll" }

// PaidRow highlights no row, because one roll can settle many bets.
func (casino) PaidRow(*tables.PageData) int { return 0 }

func (casino) EdgeLink(t *tables.PageData) (label, path string) {
	return "Pass line edge", "/odds/craps?rules=" + t.RuleSet.Name
}

// A betText says what a bet does, and has the reason to give when it is closed.
type betText struct{ does, closed string }

const (
	needsNoPoint = "You can make this bet only before a point is set. Try Come or Don’t come."
	needsPoint   = "You can make this bet only after a point is set."
)

// betTexts has the text for each family of bets. In a numbered family, # stands for the number.
var betTexts = map[string]betText{
	"pass":      {"7 or 11 wins; 2, 3 or 12 loses. Any other sum must repeat before a 7.", needsNoPoint},
	"dont-pass": {"The opposite of the pass line, but 12 on the first roll is a tie.", needsNoPoint},
	"come":      {"Like the pass line, but it starts on the next roll and gets its own point.", needsPoint},
	"dont-come": {"The opposite of come, but 12 on its first roll is a tie.", needsPoint},
	"pass-odds": {
		"Wins with the pass line. It pays what a fair bet would.",
		"First bet on the pass line and roll a point.",
	},
	"dont-pass-odds": {
		"Wins with don’t pass. It pays what a fair bet would.",
		"First bet on don’t pass and roll a point.",
	},
	"come-":           {"Wins if # is rolled before 7. Pays 1 to 1.", "A come bet moves here when # is rolled."},
	"dont-come-":      {"Wins if 7 is rolled before #. Pays 1 to 1.", "A don’t come bet moves here when # is rolled."},
	"come-odds-":      {"Wins with your come bet. Off until a point is set.", "You first need a come bet on #."},
	"dont-come-odds-": {"Wins with your don’t come bet.", "You first need a don’t come bet on #."},
	"place-":          {does: "Wins each time # is rolled before 7. Off until a point is set."},
	"big-":            {does: "Wins if # is rolled before 7."},
	"hard-":           {does: "Wins if # is rolled as a pair, before 7 or any other #."},
	"field":           {does: "Wins if the next roll is 3, 4, 9, 10 or 11, and wins double on 2 or 12."},
	"any-seven":       {does: "Wins if the next roll is 7."},
	"any-craps":       {does: "Wins if the next roll is 2, 3 or 12."},
	"two":             {does: "Wins if the next roll is 2."},
	"three":           {does: "Wins if the next roll is 3."},
	"eleven":          {does: "Wins if the next roll is 11."},
	"twelve":          {does: "Wins if the next roll is 12."},
}

func textOf(bet string) betText {
	family := strings.TrimRight(bet, "0123456789")
	fill := func(text string) string { return strings.ReplaceAll(text, "#", bet[len(family):]) }
	return betText{fill(betTexts[family].does), fill(betTexts[family].closed)}
}

// betName is a bet's name without "the", as a label or the subject of a short sentence.
func betName(bet string) string { return strings.TrimPrefix(layout.BetName(bet), "the ") }

// payout returns what a bet pays, as in "7 to 6". It is empty where the point decides it.
func payout(rules catalog.RuleSet, bet string) string {
	if layout.IsOdds(bet) {
		return oddsPayout(bet, 0)
	}
	listed, found := rules.FindBet(bet)
	if !found {
		return ""
	}
	least := listed.Odds[0].Net
	for _, outcome := range listed.Odds {
		if outcome.Net > 0 {
			least = outcome.Net
		}
	}
	return fmt.Sprintf("%d to %d", least, listed.Unit)
}

// oddsPayout returns what an odds bet pays on a point. It is empty if the bet needs a point and there is none.
func oddsPayout(bet string, point int) string {
	win, stake := layout.OddsPayout(bet, point)
	if stake == 0 {
		return ""
	}
	return fmt.Sprintf("%d to %d", win, stake)
}

func spotOf(t *tables.PageData, bet string) tables.Spot {
	w := textOf(bet)
	about := w.does
	if prize := payout(t.RuleSet, bet); prize != "" {
		about += " Pays " + prize + "."
	}
	return tables.Spot{
		Bet:     bet,
		Name:    format.Capitalize(betName(bet)),
		About:   tables.WithEdge(t, bet, about),
		Closed:  w.closed,
		TabStop: bet == "pass",
	}
}

func everySpot(t *tables.PageData) (spots []tables.Spot) {
	for _, bet := range t.RuleSet.Bets {
		spots = append(spots, spotOf(t, bet.Name))
	}
	for _, chip := range t.Riding {
		if layout.Origin(chip.Bet) != chip.Bet {
			spots = append(spots, spotOf(t, chip.Bet))
		}
	}
	return spots
}

// openSpots tells the script what each spot takes, in the form bet:unit:max.
// It leaves out a spot that never closes and takes any stake.
func openSpots(t *tables.PageData) string {
	var open []string
	for _, bet := range t.RuleSet.Bets {
		if limit := t.Chips.Limits[bet.Name]; limit.Max > 0 && (limit.Unit > 1 || textOf(bet.Name).closed != "") {
			open = append(open, fmt.Sprintf("%s:%d:%d", bet.Name, limit.Unit, limit.Max))
		}
	}
	return strings.Join(open, " ")
}

// availablePresets tells the script which chips each preset button would put down.
func availablePresets(t *tables.PageData) string {
	var slips []string
	for _, preset := range t.Chips.Presets {
		slips = append(slips, preset.Available.String())
	}
	return strings.Join(slips, "|")
}

func points() []int { return craps.Game{Rules: craps.Standard}.Sums(craps.PointSet) }

// replacedBetsHint says which bets a press for many rolls would keep replacing.
func replacedBetsHint(t *tables.PageData) string {
	const rule = "×10, ×100 and ×1,000 replace your bets after each roll"
	if len(t.Chips.Repeated) == 0 {
		return rule + "."
	}
	phrases := make([]string, len(t.Chips.Repeated))
	for i, chip := range t.Chips.Repeated {
		phrases[i] = t.RuleSet.DescribeChip(chip)
		if layout.IsOdds(chip.Bet) && chip.Stake > 0 {
			phrases[i] += " (rounded to fit each point)"
		}
	}
	return rule + ": " + strings.Join(phrases, ", ") + "."
}

// pictured lists the bets in the middle of the table that have a picture of their dice.
var pictured = []string{"hard-6", "hard-10", "hard-8", "hard-4", "two", "three", "eleven", "twelve"}

// propositionDice has the dice that are pictured on the bets in the middle of the table.
var propositionDice = map[string]craps.Roll{
	"hard-4": {2, 2}, "hard-6": {3, 3}, "hard-8": {4, 4}, "hard-10": {5, 5},
	"two": {1, 1}, "three": {1, 2}, "eleven": {5, 6}, "twelve": {6, 6},
}

// payTableRows has one bet from each group of bets that pay the same.
var payTableRows = []struct{ bet, label string }{
	{"pass", "Pass, come"},
	{"dont-pass", "Don’t pass"},
	{"pass-odds", "Odds"},
	{"place-6", "Place 6, 8"},
	{"place-5", "Place 5, 9"},
	{"place-4", "Place 4, 10"},
	{"field", "Field (2, 12 double)"},
	{"big-6", "Big 6, 8"},
	{"hard-6", "Hard 6, 8"},
	{"hard-4", "Hard 4, 10"},
	{"any-craps", "Any craps"},
	{"three", "3 or 11"},
	{"two", "2 or 12"},
	{"any-seven", "Any seven"},
}
