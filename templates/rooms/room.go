// Package rooms draws the classroom: the teacher's pages, the students' phones and the board.
package rooms

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/model"
)

func stageTitle(stage model.Stage) string {
	return [model.Stages]string{"Join", "Predict", "Play", "Look", "Reveal", "Forward", "Closed"}[stage]
}

func nextLabel(next model.Stage) string {
	if next == model.Closed {
		return "Next: Close"
	}
	return "Next: " + stageTitle(next)
}

// terms leaves out the seed and the bias, which are not for the class.
func terms(r model.Room) string {
	parts := []string{r.RuleSet.FullTitle}
	if r.Versus != nil {
		parts = append(parts, slipName(r, r.Bet)+" against "+slipName(r, r.Versus))
	} else if r.Bet != nil && (r.Goal == 0 || len(r.RuleSet.Bets) > 1) {
		parts = append(parts, slipName(r, r.Bet))
	}
	if r.OutsideOnly {
		parts = append(parts, "outside bets only")
	}
	if parts = append(parts, format.Counted(r.Amount, "token")+" each"); r.Goal > 0 {
		parts = append(parts, "a goal of "+format.Whole(r.Goal))
	}
	if r.Cap > 0 {
		parts = append(parts, format.Counted(r.Cap, "round"))
	}
	if r.MaxStake > 0 {
		parts = append(parts, "at most "+format.Whole(r.MaxStake)+" a round")
	}
	return strings.Join(parts, ", ")
}

// slipName is a slip in short, for a list of terms.
func slipName(r model.Room, slip games.Slip) string {
	switch {
	case len(r.RuleSet.Bets) == 1:
		return "a stake of " + format.Whole(slip.Total())
	case slip.Total() == 1:
		return strings.Replace(slip[0].Bet, "straight-", "number ", 1)
	case len(slip) > 3:
		return "a slip of " + format.Counted(len(slip), "bet")
	}
	return slip.String()
}

// betWords is a slip as a student is told it.
func betWords(r model.Room, view tables.View, slip games.Slip) string {
	switch {
	case len(r.RuleSet.Bets) == 1 && r.Goal > 0:
		return "the pass line"
	case len(r.RuleSet.Bets) == 1:
		return format.Counted(slip.Total(), "token")
	case r.Goal > 0:
		return tables.BetName(view, slip[0].Bet)
	}
	return tables.DescribeSlip(view, slip)
}

func (b Board) bet(group int) string { return betWords(b.Room, b.View, b.Slips()[group]) }

func outOf(some, all int) string { return format.Whole(some) + " of " + format.Whole(all) }

func teachPath(r model.Room) string { return "/teach/rooms/" + r.Code }

func openGames(c model.Class) string {
	return fmt.Sprintf("%s still open, with %s riding.", format.Counted(c.OpenGames, "game"), format.Whole(c.Riding))
}

func host(origin string) string { return strings.TrimPrefix(origin, "http://") }

func qrBox(qr [][]bool) string { return fmt.Sprintf("0 0 %d %[1]d", len(qr)) }

func qrPath(qr [][]bool) string {
	var path strings.Builder
	for y, row := range qr {
		for x, dark := range row {
			if dark {
				path.WriteString("M" + strconv.Itoa(x) + " " + strconv.Itoa(y) + "h1v1h-1z")
			}
		}
	}
	return path.String()
}
