package web

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

// Released columns keep their places, and new ones go on the right.

func roundColumns() []string {
	return []string{"round", "bet", "stake", "outcome", "net", "balance", "time"}
}

func roundCells(rules *table.Rules, e ledger.Entry) []string {
	bet, outcome := rules.Notation(e.Round)
	return []string{
		strconv.Itoa(e.Index), bet, strconv.Itoa(e.Slip.Total()), outcome,
		strconv.Itoa(e.Net), strconv.Itoa(e.Balance), e.At.Format(time.DateTime),
	}
}

// zoneCell has no sign in front, which a spreadsheet would take for a formula.
func zoneCell(at time.Time) string { return at.Format("UTC-07:00") }

func (s *Site) exportHistory(w http.ResponseWriter, r *http.Request) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	download, err := newCSVDownload(w, r, "casino-history.csv",
		slices.Concat([]string{"game", "rules"}, roundColumns(), []string{"zone", "fee", "balance_after_fee"}))
	if err != nil {
		return err
	}
	for entry, err := range s.ledger.OldestFirst(r.Context(), v.Player, s.floor.Names()...) {
		rules, unknown := s.floor.rules(entry.Place, entry.Rules)
		if err = cmp.Or(err, unknown); err != nil {
			s.abort(w, r, err)
		}
		added := []string{zoneCell(entry.At), strconv.Itoa(entry.Fee), strconv.Itoa(entry.EndingBalance())}
		if !download.row(slices.Concat([]string{entry.Place, entry.Rules}, roundCells(rules, entry), added)) {
			break
		}
	}
	return download.finish()
}

// exportRounds writes the rounds that the board had counted when the download
// began, so the totals agree even while the class plays on.
func (s *Site) exportRounds(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	download, err := newCSVDownload(w, r, "room-"+room.Code+"-rounds.csv",
		slices.Concat([]string{"player"}, roundColumns(), []string{"simulated", "zone"}))
	if err != nil {
		return err
	}
	for _, student := range room.Class().Students {
		for entry, err := range s.ledger.OldestFirst(r.Context(), student.Player, room.Code) {
			if err != nil {
				s.abort(w, r, err)
			}
			if entry.Step > student.Step {
				break
			}
			if !download.row(slices.Concat([]string{student.Name}, roundCells(room.Rules, entry), []string{truth(student.Simulated), zoneCell(entry.At)})) {
				return nil
			}
		}
	}
	return download.finish()
}

func exportStudents(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	download, err := newCSVDownload(w, r, "room-"+room.Code+"-students.csv",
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
			reached = truth(s.Reached)
		}
		if class.Lesson.Takes("bias") && s.Rounds > 0 {
			_, topPocket = room.Rules.Notation(model.Round{Slip: class.Bet, Outcome: []string{s.TopDraw}})
			topCount = strconv.Itoa(s.TopCount)
		}
		download.row([]string{
			s.Name, strconv.Itoa(s.Rounds), strconv.Itoa(s.Wins), strconv.Itoa(s.Staked), strconv.Itoa(s.Net),
			download.rounded(s.Expected, 4), strconv.Itoa(s.Balance), s.Prediction, truth(s.Net > 0), truth(s.Simulated), strconv.Itoa(s.Riding),
			strconv.Itoa(s.Number), bet, reached, topPocket, topCount, s.Vote,
		})
	}
	return download.finish()
}

func truth(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}
