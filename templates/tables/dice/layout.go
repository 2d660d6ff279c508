package dice

import (
	"fmt"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/layout"
	"github.com/longrun-casino/casino/templates/format"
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
	return "Edge on pass", "/odds/craps?rules=" + t.RuleSet.Name
}

// A betText has a bet's name, what the bet does, and the reason to give when it is closed.
type betText struct{ name, does, closed string }

const (
	needsNoPoint = "It can be made only while the puck is off. Try Come or Don’t come."
	needsPoint   = "It can be made only while the puck is on a point."
)

// textOf returns the text for a bet. In the text for a numbered bet, %[1]s stands for the number.
func textOf(bet string) betText {
	family := strings.TrimRight(bet, "0123456789")
	var w betText
	switch family {
	case "pass":
		w = betText{
			"pass line",
			"Wins on a first 7 or 11, loses on 2, 3 or 12; then needs its point before a 7.",
			needsNoPoint,
		}
	case "dont-pass":
		w = betText{"don’t pass", "The reverse of the pass line, but a first 12 only returns the stake.", needsNoPoint}
	case "come":
		w = betText{"come", "A pass bet that starts on the next roll, then moves to its own number.", needsPoint}
	case "dont-come":
		w = betText{"don’t come", "The reverse of come, but a first 12 only returns the stake.", needsPoint}
	case "pass-odds":
		w = betText{
			"pass odds",
			"Wins with the pass line, at true odds. Up to 3, 4 or 5 times that bet.",
			"It needs a pass bet that has its point.",
		}
	case "dont-pass-odds":
		w = betText{
			"don’t pass odds",
			"Wins with don’t pass, at true odds. Up to 6 times that bet.",
			"It needs a don’t pass bet that has its point.",
		}
	case "come-":
		w = betText{
			"come %[1]s",
			"Wins even money if %[1]s comes before 7.",
			"Bet on Come, and the dice will move it to a number.",
		}
	case "dont-come-":
		w = betText{
			"don’t come %[1]s",
			"Wins even money if 7 comes before %[1]s.",
			"Bet on Don’t come, and the dice will move it to a number.",
		}
	case "come-odds-":
		w = betText{
			"come odds on %[1]s",
			"Wins with your come bet on %[1]s, at true odds. Off while the puck is.",
			"It needs a come bet that has moved to %[1]s.",
		}
	case "dont-come-odds-":
		w = betText{
			"don’t come odds on %[1]s",
			"Wins with your don’t come bet on %[1]s, at true odds.",
			"It needs a don’t come bet that has moved to %[1]s.",
		}
	case "place-":
		w = betText{
			name: "place %[1]s",
			does: "Wins each time %[1]s comes before 7, and stays up. Off while the puck is.",
		}
	case "big-":
		w = betText{name: "big %[1]s", does: "Wins if %[1]s comes before 7."}
	case "hard-":
		w = betText{name: "hard %[1]s", does: "Wins if %[1]s comes as a pair, before 7 or any other %[1]s."}
	case "field":
		w = betText{name: "field", does: "One roll: wins on 3, 4, 9, 10 or 11, and double on 2 or 12."}
	case "any-seven":
		w = betText{name: "any seven", does: "One roll: wins on 7."}
	case "any-craps":
		w = betText{name: "any craps", does: "One roll: wins on 2, 3 or 12."}
	default:
		w = betText{name: bet, does: "One roll: wins on that sum."}
	}
	fill := func(text string) string { return strings.ReplaceAll(text, "%[1]s", bet[len(family):]) }
	return betText{fill(w.name), fill(w.does), fill(w.closed)}
}

func betName(bet string) string { return textOf(bet).name }

// payout returns what a bet pays, as in "7 to 6". It is empty where the point decides it.
func payout(rules catalog.RuleSet, bet string) string {
	listed, found := rules.FindBet(bet)
	if !found || strings.HasSuffix(bet, "-odds") {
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

func spotOf(t *tables.PageData, bet string) tables.Spot {
	w := textOf(bet)
	about := w.does
	if prize := payout(t.RuleSet, bet); prize != "" {
		about += " Pays " + prize + "."
	}
	return tables.Spot{
		Bet:     bet,
		Name:    format.Capitalize(w.name),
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

func (casino) Explain(t *tables.PageData) string {
	if !t.Drawn() {
		return "New here? Put a chip on the pass line, and roll."
	}
	event := describeRoll(t) + "."
	was, now := t.Turn.PointBefore, t.Point
	switch {
	case was == 0 && now != 0:
		event = fmt.Sprintf("%s. The point is %d.", describeRoll(t), now)
	case was != 0 && now == 0 && lastRoll(t).Sum() == was:
		event = describeRoll(t) + ". The point is made."
	case was != 0 && now == 0:
		event = describeRoll(t) + ". Seven out."
	}
	settled := t.Turn.Settled
	net := format.Signed(t.Turn.Net())
	switch len(settled) {
	case 0:
		if t.Turn.PointBefore == 0 && t.Riding.On("pass")+t.Riding.On("dont-pass") > 0 {
			return event + " You can now add odds."
		}
		return event + " No bet is settled."
	case 1:
		return fmt.Sprintf(
			"%s %s %s: %s.",
			event,
			format.Capitalize(betName(settled[0].Bet)),
			settledPhrase(settled[0]),
			net,
		)
	default:
		return fmt.Sprintf("%s %d bets are settled: %s.", event, len(settled), net)
	}
}

func settledPhrase(s games.Settled) string {
	switch s.Reason {
	case layout.Won:
		return "wins"
	case layout.Barred:
		return "is returned on 12"
	case layout.Returned:
		return "was off, and is returned"
	default:
		return "loses"
	}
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
func replacedBetsHint(replaced games.Slip) string {
	if len(replaced) == 0 {
		return "Many rolls at a press keep up the bets that you put down."
	}
	phrases := make([]string, len(replaced))
	for i, chip := range replaced {
		phrases[i] = format.Whole(chip.Stake) + " on " + betName(chip.Bet)
		if chip.Stake == games.MaxOdds {
			phrases[i] = "full " + betName(chip.Bet)
		} else if layout.IsOdds(chip.Bet) {
			phrases[i] += " (rounded to fit each point)"
		}
	}
	return "Many rolls at a press keep up: " + strings.Join(phrases, ", ") + "."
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
