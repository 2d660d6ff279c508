package teacher

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// boothDecisions has the status that each of the form's fields gives to the booth whose number it holds.
var boothDecisions = map[string]lessons.BoothStatus{
	"approve": lessons.BoothOpen, "send-back": lessons.BoothSentBack, "close": lessons.BoothClosed,
}

func decideOnBooth(r *http.Request, room *classroom.Room, field string, status lessons.BoothStatus) (err error) {
	if !room.Describe().HasBooths() {
		return games.Refuse(field, "This lesson has no booths.")
	}
	number := classroom.EveryWaitingBooth
	if typed := r.PostForm.Get(field); games.Normalize(typed) != "all" || status != lessons.BoothOpen {
		number, err = games.Range{Field: field, Name: "seat", Max: 999_999}.Parse(typed)
		if err != nil {
			return err
		}
	}
	return room.SetBoothStatus(number, status, gamesSeen(r))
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

// ShowReports serves every student's report, to be printed together.
func (h *Handlers) ShowReports(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	class := room.Class()
	reports := h.Rooms.Lessons.ViewOf(class.Lesson).Reports
	if reports == nil {
		return respond.Redirect(w, r, "/teach/rooms/"+room.Code)
	}
	return respond.Render(w, r, http.StatusOK, reports(class, class.Students, true))
}

// ExportBooths sends a CSV file with a row for each game that was handed in. A removed student's booth has one only if
// it has plays, so that the takings still add up to what the class lost.
func (h *Handlers) ExportBooths(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	class := room.Class()
	var typedTexts []string
	for _, booth := range class.Booths {
		typedTexts = append(typedTexts, booth.Owner.RealName, booth.Rules.Title)
	}
	columns := []string{"room", "seat", "player", "real_name", "game", "price", "plays", "takings", "expected_takings"}
	file, err := respond.NewCSV(w, r, fileName(class.Room, "booths"), columns, typedTexts...)
	if err != nil {
		return err
	}
	for _, booth := range class.Booths {
		if booth.Owner.Removed && booth.Plays == 0 {
			continue
		}
		file.Row([]string{
			room.Code, strconv.Itoa(booth.Number()), booth.Owner.Name, respond.TextCell(booth.Owner.RealName),
			respond.TextCell(booth.Rules.Title), strconv.Itoa(booth.Rules.Design.Price()), strconv.Itoa(booth.Plays),
			strconv.Itoa(booth.Takings), file.Rounded(booth.ExpectedTakings(), 4),
		})
	}
	return file.Finish()
}
