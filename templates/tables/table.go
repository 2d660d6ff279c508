package tables

import (
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/chart"
)

// A Table is a page's data together with the view that draws it.
type Table struct {
	*PageData
	View View
}

// Unoccupied returns a table with no player, for use as a picture.
func Unoccupied(rules catalog.RuleSet, view View) Table {
	return Table{&PageData{RuleSet: rules, RoomSettings: RoomSettings{InRoom: true}}, view}
}

func (t Table) formAction() string {
	if t.Shared != nil {
		return t.Path + "/chips"
	}
	if t.Seated() || t.InRoom {
		return t.Path + "/play"
	}
	return t.Path + "/sit"
}

func quickStakes(t *PageData) (stakes []string) {
	all := []int{1, 5, 10, 25}
	if t.Lesson.QuickStakes != nil {
		all = t.Lesson.QuickStakes
	}
	for _, stake := range all {
		if t.MaxStake == 0 || stake <= t.MaxStake {
			stakes = append(stakes, strconv.Itoa(stake))
		}
	}
	return stakes
}

// defaultAmount is the number of tokens that a new player is offered.
const defaultAmount = 100

func (t Table) prefilledAmount() string {
	if price := max(t.RuleSet.Usual.Total(), t.Linked.Total()); t.Brought < price {
		return strconv.Itoa(min(max(defaultAmount, 20*price), games.Amounts().Max))
	}
	return strconv.Itoa(min(t.Brought, games.Amounts().Max))
}

// leaveLabel is the text of the Leave button, which says what leaving would cost.
func (t Table) leaveLabel(figures table.Figures) string {
	switch {
	case figures.AtRisk > 0:
		return "Leave and lose " + format.Whole(figures.AtRisk)
	case t.RuleSet.LeavingFee > 0:
		return "Leave table (fee " + format.Whole(t.RuleSet.LeavingFee) + ")"
	}
	return "Leave table"
}

// recentRounds returns the latest rounds that fit beside the Leave button. The reply to a student's last bet contains
// the whole table, so it shows fewer rounds in order to stay small.
func (t Table) recentRounds() []table.Round {
	limit := 5
	if !t.CanPlay() {
		limit = 2
	}
	return t.Recent[max(len(t.Recent)-limit, 0):]
}

// roundsPlayed writes a number of rounds, with the room's limit if it has one.
func (t Table) roundsPlayed(rounds int) string {
	if t.MaxRounds > 0 {
		return format.Whole(rounds) + " of " + format.Whole(t.MaxRounds)
	}
	return format.Whole(rounds)
}

// balanceChart returns the chart of the balance, and its line in two parts. The newest part is the latest move,
// which stays hidden until that move's animation has finished.
func (t Table) balanceChart() (c chart.Chart, older, newest, expected []stats.Point) {
	const maxPoints = 100 // bounds the reply's size
	last := len(t.Balances) - 1
	firstRound := t.Rounds - last
	stride := (last + maxPoints - 1) / maxPoints
	line := make([]stats.Point, 0, maxPoints+1)
	split := 0
	for i := last % stride; i <= last; i += stride {
		if i <= last-max(t.Series.Played, 1) {
			split = len(line)
		}
		line = append(line, chart.At(float64(firstRound+i), float64(t.Balances[i])))
	}
	if !t.HideTheory {
		expected = t.expectedLine(firstRound, stride)
	}
	low, high := chart.Extent(line, expected)
	c = chart.Chart{
		Summary: "Your balance went from " + format.Whole(t.Balances[0]) + " to " + format.Whole(t.Balances[last]),
		X:       chart.CountAxis("Round", firstRound, max(t.Rounds, firstRound+10)),
		Y:       chart.NewAxis("Tokens", min(max(low.Y-2, 0), low.Y), high.Y+2, 1),
	}
	return c, line[:split+1], line[split:], expected
}

// expectedLine is where the balance would go on average, from the chart's first round. It has a point only where the
// bets change, and at most one in each few strides.
func (t Table) expectedLine(firstRound, stride int) []stats.Point {
	at := chart.At(float64(firstRound), float64(t.Balances[0]))
	line := []stats.Point{at}
	for i, net := range t.Expected {
		at = chart.At(at.X+1, at.Y+net)
		if i == len(t.Expected)-1 || t.Expected[i+1] != net && at.X-chart.LastPoint(line).X >= float64(4*stride) {
			line = append(line, at)
		}
	}
	return line
}

// GainOrLoss puts a net into words, as in "you lose 5".
func GainOrLoss(net int) string {
	switch {
	case net > 0:
		return "you gain " + format.Whole(net)
	case net < 0:
		return "you lose " + format.Whole(-net)
	}
	return "you break even"
}

// roundsAtOnePress are the choices of the buttons beside the play button.
func (t Table) roundsAtOnePress() []int {
	all := []int{10, 100, 1000}
	if most := t.Lesson.MostAtOnce; most > 0 {
		return slices.DeleteFunc(all, func(times int) bool { return times > most })
	}
	return all
}

// focusedTimes says which play button has the focus when the whole page loads: the one that was pressed last. It
// returns that button's number of rounds, which is 1 for the main one, or 0 if the focus belongs elsewhere.
func (t Table) focusedTimes() int {
	if t.OtherRules.Name != "" || t.ChipInput.Pressed() {
		return 0
	}
	times := t.Series.Asked
	if t.Form.Refusal != nil {
		times, _ = strconv.Atoi(t.Form.Typed.Get("times"))
	}
	if slices.Contains(t.roundsAtOnePress(), times) {
		return times
	}
	return 1
}

// PlayButtonText says what the play button will do with the chips as they are.
func (t Table) PlayButtonText() string {
	if t.Chips.OnlyTakesDown() {
		return "Take down"
	}
	return t.View.PlayLabel()
}

// seriesSummary sums up the rounds that one press played, beside what was expected of them.
func (t Table) seriesSummary() string {
	s := t.Series
	unit := "round"
	if t.RuleSet.Overlapping {
		unit = "roll"
	}
	summary := format.Counted(s.Played, unit) + ", " + format.Whole(s.Staked) + " staked: " + GainOrLoss(s.Net)
	if !t.HideTheory {
		summary += ". Expected value: " + format.SignedDecimal(s.Expected, 1)
	}
	if s.Stop == "" || s.Stop == t.BlockedReason { // the page already shows BlockedReason
		return summary + "."
	}
	return summary + ". " + s.Stop
}

// tabPath is where a game's tab leads. From a casino's table, that is the casino's table for that game.
func (t Table) tabPath(game catalog.GameDescription) string {
	at := slices.IndexFunc(game.RuleSets, func(rules catalog.RuleSet) bool { return rules.Casino && rules.Blurb != "" })
	if at < 0 || !t.RuleSet.Casino {
		return "/" + game.Name
	}
	if game.Name == t.Game.Name {
		return "/" + game.Name + "?rules=" + t.RuleSet.Name
	}
	return "/" + game.Name + "?rules=" + game.RuleSets[at].Name
}
