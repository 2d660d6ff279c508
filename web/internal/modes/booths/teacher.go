package booths

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/sheets"
)

// boothDecisions has the status that each of the form's fields gives to the booth whose number it holds.
var boothDecisions = map[string]lessons.BoothStatus{
	"approve": lessons.BoothOpen, "send-back": lessons.BoothSentBack, "close": lessons.BoothClosed,
}

// Decide carries out the teacher's decision on a student's game, and reports whether a form has one.
func Decide(r *http.Request, room *classroom.Room) (isDecision bool, _ error) {
	for field, status := range boothDecisions {
		if !r.PostForm.Has(field) {
			continue
		}
		f, noBooths := of(room)
		number, err := forms.ParseSeat(field, r.PostForm.Get(field))
		if games.Normalize(r.PostForm.Get(field)) == "all" && status == lessons.BoothOpen {
			number, err = everyWaitingBooth, nil
		}
		if err := cmp.Or(noBooths, err); err != nil {
			return true, err
		}
		return true, f.setStatus(number, status, gamesSeen(r))
	}
	return false, nil
}

// gamesSeen returns the digest of each game that was on the teacher's page, by booth. It is nil if the form does not
// say.
func gamesSeen(r *http.Request) map[int]string {
	if !r.PostForm.Has("seen") {
		return nil
	}
	seen := map[int]string{}
	for game := range strings.FieldsSeq(r.PostForm.Get("seen")) {
		digits, digest, _ := strings.Cut(game, ":")
		if number, err := strconv.Atoi(digits); err == nil {
			seen[number] = digest
		}
	}
	return seen
}

// exportBooths sends a CSV file with a row for each game that was handed in. A removed student's booth has one only if
// it has plays, so that the takings still add up to what the class lost.
func exportBooths(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	class, sheet := room.Class(), sheets.Sheet{
		Columns: []string{
			"room",
			"seat",
			"player",
			"real_name",
			"game",
			"price",
			"plays",
			"takings",
			"expected_takings",
		},
	}
	for _, b := range class.Booths {
		if !b.Owner.Removed || b.Plays > 0 {
			sheet.Rows = append(sheet.Rows, []any{
				room.Code, b.Number(), b.Owner.Name, b.Owner.RealName, b.Rules.Title, b.Rules.Design.Price(),
				b.Plays, b.Takings,
				sheets.Rounded{Value: b.ExpectedTakings(), Places: 4},
			})
		}
	}
	return sheet.SendCSV(w, r, pages.FileName(class.Room, "booths"))
}
