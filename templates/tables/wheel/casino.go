package wheel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/games/wheels"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/tables"
)

// Casino draws the American and the European wheel, with their cloths.
func Casino() tables.View { return casino{} }

type casino struct{ tables.Plain }

func wheelOf(rules string) *wheels.Wheel {
	if rules == wheels.European().Name() {
		return wheels.European()
	}
	return wheels.American()
}

func (casino) Words(rules string) table.Words {
	words := table.Words{Title: "American", FullTitle: "American roulette", Blurb: "The textbook’s wheel: 38 pockets, with 0 and 00. Red, a number, or anything between."}
	if wheelOf(rules) == wheels.European() {
		words = table.Words{Title: "European", FullTitle: "European roulette", Blurb: "The same bets and prizes with one zero, which about halves the house’s share."}
	}
	words.GameTitle, words.Casino = "Roulette", true
	return words
}

func (casino) Class() string { return "felt" }
func (casino) Verb() string  { return "Spin" }

func (casino) Edge(t *tables.PageData) (label, oddsPath string) { return tables.SlipEdge(t) }
func (casino) Bet(slip games.Slip) string                       { return tables.SlipInWords(slip, betName) }

func (casino) BetName(bet string) string { return betName(bet) }

func pocketOf(number int) pocket { return pocket{wheels.Label(number), wheels.Colour(number)} }

// pocketNamed takes a label from a round's outcome.
func pocketNamed(label string) pocket {
	number, _ := wheels.American().ParsePocket(label)
	return pocketOf(number)
}

func pocketsOf(rules string) (pockets []pocket) {
	for _, number := range wheelOf(rules).Pockets() {
		pockets = append(pockets, pocketOf(number))
	}
	return pockets
}

// A kind is the bets that cover equally many pockets in the same way.
type kind struct {
	name, title string
	bet         string // with the numbers of one bet
}

func kinds() [10]kind {
	return [...]kind{
		{"straight", "One number", "%s"},
		{"split", "Split: two numbers", "split %s"},
		{"street", "Street: a row of three", "street from %s"},
		{"trio", "Trio, with a zero", "trio %s"},
		{"corner", "Corner: four numbers", "corner from %s"},
		{"first", "Zeros with 1, 2 and 3", "the first %s"},
		{"line", "Line: two rows", "line from %s"},
		{"dozen", "Dozen", "dozen %s"},
		{"column", "Column", "column %s"},
		{"", "Colour, odd, even or half", "%s"},
	}
}

func kindOf(bet string) (_ kind, numbers string) {
	name, numbers, inside := strings.Cut(bet, "-")
	if !inside {
		name, numbers = "", bet
	}
	all := kinds()
	return all[slices.IndexFunc(all[:], func(k kind) bool { return k.name == name })], numbers
}

// betName is a bet in a sentence.
func betName(bet string) string {
	switch bet {
	case "low":
		return "1 to 18"
	case "high":
		return "19 to 36"
	}
	k, numbers := kindOf(bet)
	return strings.Replace(k.bet, "%s", strings.ReplaceAll(numbers, "-", "/"), 1)
}

// lettering is what the cloth shows of a bet. One that lies on a line has none.
func lettering(bet string) string {
	k, numbers := kindOf(bet)
	switch k.name {
	case "straight", "":
		return format.Capitalize(betName(bet))
	case "dozen":
		return map[string]string{"1": "1st 12", "2": "2nd 12", "3": "3rd 12"}[numbers]
	case "column":
		return "2:1"
	}
	return ""
}

func spots(t *tables.PageData) []tables.Spot {
	wheel, all := wheelOf(t.RuleSet.Name), make([]tables.Spot, len(t.RuleSet.Bets))
	for i, bet := range t.RuleSet.Bets {
		var labels []string
		for _, number := range wheel.Covers(bet.Name) {
			labels = append(labels, wheels.Label(number))
		}
		covers := strings.Join(labels, ", ")
		if len(labels) > 6 {
			covers = format.Counted(len(labels), "number")
		}
		spot := tables.Spot{Bet: bet.Name, Name: format.Capitalize(betName(bet.Name)), Class: "outside", Covers: strings.Join(labels, " "), Tab: i == 0}
		switch k, _ := kindOf(bet.Name); {
		case k.name == "straight":
			spot.Class, spot.Covers = "number "+pocketNamed(labels[0]).colour, ""
		case lettering(bet.Name) == "":
			spot.Class = "between"
		case bet.Name == "red" || bet.Name == "black":
			spot.Class += " " + bet.Name
		}
		if spot.Name != lettering(bet.Name) && lettering(bet.Name) != "" {
			spot.Name += " (" + lettering(bet.Name) + ")"
		}
		spot.About = tables.WithEdge(t, bet.Name, fmt.Sprintf("Covers %s. Pays %d to 1.", covers, bet.Odds[0].Net))
		if !t.Allows(bet.Name) {
			spot.Closed = "This room allows only the outside bets, such as red or a dozen."
		}
		all[i] = spot
	}
	return all
}

func (casino) PaidRow(t *tables.PageData) int {
	if len(t.Turn.Settled) == 0 {
		return 0
	}
	best := slices.MaxFunc(t.Turn.Settled, func(a, b games.Settled) int { return a.Net - b.Net })
	if best.Reason != wheels.Covered {
		return 0
	}
	k, _ := kindOf(best.Bet)
	return 1 + slices.Index(allowedKinds(t), k)
}

// allowedKinds lists the rows of the pay table.
func allowedKinds(t *tables.PageData) []kind {
	all := kinds()
	if !t.OutsideOnly {
		return all[:]
	}
	return slices.DeleteFunc(all[:], func(k kind) bool { return !t.Allows(t.RuleSet.Bets[firstOfKind(t.RuleSet, k)].Name) })
}

func firstOfKind(rules table.RuleSet, k kind) int {
	return slices.IndexFunc(rules.Bets, func(bet table.Bet) bool { own, _ := kindOf(bet.Name); return own == k })
}

func (casino) Explain(t *tables.PageData) string {
	if !t.Drawn() {
		return "Put chips on the cloth, and spin."
	}
	ball, settled, won := pocketOf(t.Turn.Draw[0]), t.Turn.Settled, 0
	for _, s := range settled {
		if s.Reason == wheels.Covered {
			won++
		}
	}
	switch net := format.Signed(t.Turn.Net()); {
	case len(settled) > 1 && won == 0:
		return fmt.Sprintf("Ball %s, %s. It is in none of your %d bets: %s.", ball.label, ball.colour, len(settled), net)
	case len(settled) > 1:
		return fmt.Sprintf("Ball %s, %s. It is in %d of your %d bets: %s.", ball.label, ball.colour, won, len(settled), net)
	case won == 1:
		return fmt.Sprintf("Ball %s, %s. Your bet on %s wins: %s.", ball.label, ball.colour, betName(settled[0].Bet), net)
	default:
		return fmt.Sprintf("Ball %s, %s. Your bet on %s loses: %s.", ball.label, ball.colour, betName(settled[0].Bet), net)
	}
}

func (casino) Detail(t *tables.PageData) templ.Component {
	return tables.ByBet(t, betName, func(s games.Settled) string {
		if s.Reason == wheels.Covered {
			return "covers the ball"
		}
		return "misses"
	})
}
