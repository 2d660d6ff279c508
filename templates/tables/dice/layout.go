package dice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/layout"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/tables"
)

// Layout draws a casino's craps table.
func Layout() tables.View { return casino{} }

type casino struct{ tables.Plain }

func (casino) Words(string) table.Words {
	return table.Words{
		GameTitle: "Craps", Title: "Casino", FullTitle: "Casino craps", Casino: true,
		Blurb: "The whole layout: the line, odds, come, place bets and the rest. Each spot explains itself.",
	}
}

func (casino) Class() string                 { return "felt" }
func (casino) Verb() string                  { return "Roll" }
func (casino) Leave(s table.Standing) string { return leaveLabel(s) }
func (casino) Bet(slip games.Slip) string    { return tables.SlipInWords(slip, betName) }
func (casino) PaidRow(*tables.PageData) int  { return 0 }

func (casino) Edge(t *tables.PageData) (label, oddsPath string) {
	return "Edge on pass", "/odds/craps?rules=" + t.RuleSet.Name
}

// The words of a bet. Those of a numbered one have %[1]s for its number.
type words struct{ name, does, closed string }

const (
	needsNoPoint = "It can be made only while the puck is off. Try Come or Don’t come."
	needsPoint   = "It can be made only while the puck is on a point."
)

func wordsOf(bet string) words {
	family := strings.TrimRight(bet, "0123456789")
	var w words
	switch family {
	case "pass":
		w = words{"pass line", "Wins on a first 7 or 11, loses on 2, 3 or 12; then needs its point before a 7.", needsNoPoint}
	case "dont-pass":
		w = words{"don’t pass", "The reverse of the pass line, but a first 12 only returns the stake.", needsNoPoint}
	case "come":
		w = words{"come", "A pass bet that starts on the next roll, then moves to its own number.", needsPoint}
	case "dont-come":
		w = words{"don’t come", "The reverse of come, but a first 12 only returns the stake.", needsPoint}
	case "pass-odds":
		w = words{"pass odds", "Wins with the pass line, at true odds. Up to 3, 4 or 5 times that bet.", "It needs a pass bet that has its point."}
	case "dont-pass-odds":
		w = words{"don’t pass odds", "Wins with don’t pass, at true odds. Up to 6 times that bet.", "It needs a don’t pass bet that has its point."}
	case "come-":
		w = words{"come %[1]s", "Wins even money if %[1]s comes before 7.", "Bet on Come, and the dice will move it to a number."}
	case "dont-come-":
		w = words{"don’t come %[1]s", "Wins even money if 7 comes before %[1]s.", "Bet on Don’t come, and the dice will move it to a number."}
	case "come-odds-":
		w = words{"come odds on %[1]s", "Wins with your come bet on %[1]s, at true odds. Off while the puck is.", "It needs a come bet that has moved to %[1]s."}
	case "dont-come-odds-":
		w = words{"don’t come odds on %[1]s", "Wins with your don’t come bet on %[1]s, at true odds.", "It needs a don’t come bet that has moved to %[1]s."}
	case "place-":
		w = words{name: "place %[1]s", does: "Wins each time %[1]s comes before 7, and stays up. Off while the puck is."}
	case "big-":
		w = words{name: "big %[1]s", does: "Wins if %[1]s comes before 7."}
	case "hard-":
		w = words{name: "hard %[1]s", does: "Wins if %[1]s comes as a pair, before 7 or any other %[1]s."}
	case "field":
		w = words{name: "field", does: "One roll: wins on 3, 4, 9, 10 or 11, and double on 2 or 12."}
	case "any-seven":
		w = words{name: "any seven", does: "One roll: wins on 7."}
	case "any-craps":
		w = words{name: "any craps", does: "One roll: wins on 2, 3 or 12."}
	default:
		w = words{name: bet, does: "One roll: wins on that sum."}
	}
	fill := func(text string) string { return strings.ReplaceAll(text, "%[1]s", bet[len(family):]) }
	return words{fill(w.name), fill(w.does), fill(w.closed)}
}

func (casino) BetName(bet string) string { return betName(bet) }

func betName(bet string) string { return wordsOf(bet).name }

// pays is a bet's prize, as in "7 to 6". It is empty where the point decides it.
func pays(rules table.RuleSet, bet string) string {
	at := slices.IndexFunc(rules.Bets, func(b table.Bet) bool { return b.Name == bet })
	if at < 0 || strings.HasSuffix(bet, "-odds") {
		return ""
	}
	least := rules.Bets[at].Odds[0].Net
	for _, outcome := range rules.Bets[at].Odds {
		if outcome.Net > 0 {
			least = outcome.Net
		}
	}
	return fmt.Sprintf("%d to %d", least, rules.Bets[at].Unit)
}

func spotOf(t *tables.PageData, bet string) tables.Spot {
	w := wordsOf(bet)
	about := w.does
	if prize := pays(t.RuleSet, bet); prize != "" {
		about += " Pays " + prize + "."
	}
	return tables.Spot{Bet: bet, Name: format.Capitalize(w.name), About: tables.WithEdge(t, bet, about), Closed: w.closed, Tab: bet == "pass"}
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
	event := rolled(t) + "."
	switch was, now := t.Turn.MemoryBefore, t.Memory; {
	case was == 0 && now != 0:
		event = fmt.Sprintf("%s. The point is %d.", rolled(t), now)
	case was != 0 && now == 0 && lastRoll(t).Sum() == was:
		event = rolled(t) + ". The point is made."
	case was != 0 && now == 0:
		event = rolled(t) + ". Seven out."
	}
	switch settled, net := t.Turn.Settled, format.Signed(t.Turn.Net()); len(settled) {
	case 0:
		if t.Turn.MemoryBefore == 0 && t.Riding.On("pass")+t.Riding.On("dont-pass") > 0 {
			return event + " You can now add odds."
		}
		return event + " No bet is settled."
	case 1:
		return fmt.Sprintf("%s %s %s: %s.", event, format.Capitalize(betName(settled[0].Bet)), why(settled[0]), net)
	default:
		return fmt.Sprintf("%s %d bets are settled: %s.", event, len(settled), net)
	}
}

func why(s games.Settled) string {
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

// openSpots tells the script what each spot takes, as bet:unit:most. One that never closes and takes any stake is left out.
func openSpots(t *tables.PageData) string {
	var open []string
	for _, bet := range t.RuleSet.Bets {
		if limit := t.Felt.Limits[bet.Name]; limit.Most > 0 && (limit.Unit > 1 || wordsOf(bet.Name).closed != "") {
			open = append(open, fmt.Sprintf("%s:%d:%d", bet.Name, limit.Unit, limit.Most))
		}
	}
	return strings.Join(open, " ")
}

func readyNow(t *tables.PageData) string {
	var slips []string
	for _, ready := range t.Felt.Ready {
		slips = append(slips, ready.Now.String())
	}
	return strings.Join(slips, "|")
}

func points() []int { return craps.Game{Rules: craps.Standard}.Sums(craps.PointSet) }
