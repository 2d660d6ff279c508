package web

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/tablepage"
)

// Released columns keep their places, and new ones go on the right.

// exportRounds writes the rounds that the board had counted when the download
// began, so the totals agree even while the class plays on.
func (s *Site) exportRounds(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	download, err := respond.NewCSV(w, r, "room-"+room.Code+"-rounds.csv",
		slices.Concat([]string{"player"}, tablepage.RoundColumns(), []string{"simulated", "zone"}))
	if err != nil {
		return err
	}
	for _, student := range room.Class().Students {
		for entry, err := range s.ledger.OldestFirst(r.Context(), student.Player, room.Code) {
			if err != nil {
				s.errors.Abort(w, r, err)
			}
			if entry.Step > student.Step {
				break
			}
			if !download.Row(slices.Concat([]string{student.Name}, tablepage.RoundCells(room.Rules, entry), []string{respond.FormatBool(student.Simulated), tablepage.ZoneCell(entry.At)})) {
				return nil
			}
		}
	}
	return download.Finish()
}

func exportStudents(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	download, err := respond.NewCSV(w, r, "room-"+room.Code+"-students.csv",
		[]string{
			"player", "rounds", "wins", "staked", "net", "expected_net", "balance", "predicted_ahead", "ahead", "simulated", "riding",
			"seat", "bet", "reached_goal", "top_pocket", "top_count", "voted_fair",
		})
	if err != nil {
		return err
	}
	class := room.Class()
	for _, s := range class.Students {
		var reached, topPocket, topCount string
		bet := class.SlipOf(s.Number).String()
		if class.Goal > 0 {
			bet = class.Bet[0].Bet // each student chose their own stakes
			reached = respond.FormatBool(s.Reached)
		}
		if class.Lesson.Takes("bias") && s.Rounds > 0 {
			_, topPocket = room.Rules.Notation(table.Round{Slip: class.Bet, Outcome: []string{s.TopDraw}})
			topCount = strconv.Itoa(s.TopCount)
		}
		download.Row([]string{
			s.Name, strconv.Itoa(s.Rounds), strconv.Itoa(s.Wins), strconv.Itoa(s.Staked), strconv.Itoa(s.Net),
			download.Rounded(s.Expected, 4), strconv.Itoa(s.Balance), s.Prediction, respond.FormatBool(s.Net > 0), respond.FormatBool(s.Simulated), strconv.Itoa(s.Riding),
			strconv.Itoa(s.Number), bet, reached, topPocket, topCount, s.Vote,
		})
	}
	return download.Finish()
}
