package web

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/web/internal/classroom"
)

// exportRounds writes the rounds that the board had counted when the download
// began, so the totals agree even while the class plays on.
func (s *Site) exportRounds(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	sheet, err := newSheet(w, r, "room-"+room.Code+"-rounds.csv", slices.Concat([]string{"player"}, roundColumns, []string{"simulated"}))
	if err != nil {
		return err
	}
	for _, student := range room.Figures().Students {
		for entry, err := range s.ledger.OldestFirst(r.Context(), student.Player, room.Code) {
			if err != nil {
				s.abort(w, r, err)
			}
			if entry.Step > student.State.Step {
				break
			}
			if !sheet.row(slices.Concat([]string{student.Name}, roundCells(room.Game.Game, entry), []string{truth(student.Simulated)})) {
				return nil
			}
		}
	}
	return sheet.finish()
}

func exportStudents(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	sheet, err := newSheet(w, r, "room-"+room.Code+"-students.csv",
		[]string{"player", "rounds", "wins", "staked", "net", "expected_net", "balance", "predicted_ahead", "ahead", "simulated"})
	if err != nil {
		return err
	}
	for _, s := range room.Figures().Students {
		net := s.State.SittingNet()
		sheet.row([]string{
			s.Name, strconv.Itoa(s.State.Rounds), strconv.Itoa(s.Wins), strconv.Itoa(s.Staked), strconv.Itoa(net),
			sheet.decimal(s.Expected), strconv.Itoa(s.State.Balance), s.Prediction, truth(net > 0), truth(s.Simulated),
		})
	}
	return sheet.finish()
}

func truth(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}
