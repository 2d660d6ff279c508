package tablepage

import (
	"hash/crc32"
	"net/http"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// PostOf identifies a post to a table. If the form has no readable step, the step is -1, which matches no move.
//
// The digest is stored with the table's state, so its fields and their order must not change.
func PostOf(r *http.Request) table.Post {
	step, err := strconv.Atoi(games.Normalize(r.PostForm.Get("step")))
	if err != nil {
		step = -1
	}
	asked := []byte(r.Pattern)
	for _, field := range []string{"number", "stake", "bet", "down", "keep", "times", "amount", "rules", "to", "seed"} {
		asked = append(asked, '&')
		asked = append(asked, r.PostForm.Get(field)...)
	}
	return table.Post{Step: step, Digest: int(int32(crc32.ChecksumIEEE(asked)))}
}

// RoundsAsked returns the number of rounds to count towards the rate limit. It returns 0 for a number that cannot be
// read, which the table will refuse with its own message.
func RoundsAsked(in table.BetInput) int {
	times, err := in.Rounds()
	if err != nil {
		return 0
	}
	return times
}

// AnswerPost records in a page's data what came of a post, and returns the reply's status.
func (b *Builder) AnswerPost(
	w http.ResponseWriter,
	r *http.Request,
	t *tables.PageData,
	reply dealer.Reply,
) (status int) {
	status, t.Form = b.Errors.FormResult(w, r, r.PostForm, reply.Refusal)
	t.Unplayed = reply.Unplayed
	t.Animate = respond.FromHTMX(r) && reply.Refusal == nil && !reply.Unplayed && t.Drawn()
	if t.Animate {
		t.WinLevel = stats.WinLevel(t.State)
	}
	// An animated reply does not redraw the layout. It needs the chips only if bets stay on the table between turns.
	if !t.Animate || t.RuleSet.Overlapping {
		b.LayChips(t, t.Form.Typed)
	}
	if t.Unplayed && !respond.FromHTMX(r) {
		http.SetCookie(
			w,
			&http.Cookie{
				Name:     unplayedCookie,
				Value:    "1",
				Path:     t.Path,
				MaxAge:   10,
				HttpOnly: true,
				SameSite: http.SameSiteLaxMode,
			},
		)
	}
	return status
}

// unplayedCookie remembers that a post played nothing, across the redirect that answers a form sent without htmx.
const unplayedCookie = "unplayed"

// TakeUnplayed reports whether the post that redirected here played nothing, and clears the cookie that says so.
func TakeUnplayed(w http.ResponseWriter, r *http.Request, path string) bool {
	if _, err := r.Cookie(unplayedCookie); err != nil {
		return false
	}
	http.SetCookie(w, &http.Cookie{Name: unplayedCookie, Path: path, MaxAge: -1})
	return true
}
