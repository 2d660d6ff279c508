// Package rooms draws the classroom: the teacher's pages, the students' phones and the board.
package rooms

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/templates/format"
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

func terms(r model.Room) string {
	if r.Cap > 0 {
		return fmt.Sprintf("%s, %s each, %s", r.RuleSet.FullTitle, format.Counted(r.Amount, "token"), format.Counted(r.Cap, "round"))
	}
	return fmt.Sprintf("%s, %s each", r.RuleSet.FullTitle, format.Counted(r.Amount, "token"))
}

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
