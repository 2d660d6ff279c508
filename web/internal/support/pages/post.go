package pages

import (
	"hash/crc32"
	"net/http"
	"net/url"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/state/dealer"
	"github.com/longrun-casino/casino/web/internal/support/respond"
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
	asked = append(asked, r.PostForm.Get("booth")+r.PostForm.Get("faces")...)
	return table.Post{Step: step, Digest: int(int32(crc32.ChecksumIEEE(asked)))}
}

// AnswerPost records in a page's data what came of a post, and returns the reply's status.
func (s *Services) AnswerPost(
	w http.ResponseWriter,
	r *http.Request,
	t *tables.PageData,
	reply dealer.Reply,
) (status int) {
	status, t.Form = s.Errors.FormResult(w, r, r.PostForm, reply.Refusal)
	t.Unplayed = reply.Unplayed
	t.Animate = respond.FromHTMX(r) && reply.Refusal == nil && !reply.Unplayed && t.Drawn()
	if t.Animate {
		t.WinLevel = stats.WinLevel(t.State)
	}
	// An animated reply does not redraw the layout. It needs the chips only if bets stay on the table between turns.
	if !t.Animate || t.RuleSet.Overlapping {
		s.LayChips(t, t.Form.Typed)
	}
	if respond.FromHTMX(r) {
		return status
	}
	if t.Unplayed {
		setRedirectCookie(w, t.Path, unplayedCookie, "1")
	}
	if chip := r.PostForm.Get("chip"); chip != "" && reply.Refusal == nil {
		choices := url.Values{"chip": {chip}, "view": {r.PostForm.Get("view")}}
		setRedirectCookie(w, t.Path, choicesCookie, choices.Encode())
	}
	return status
}

// setRedirectCookie carries a value across the redirect that answers a form sent without htmx.
func setRedirectCookie(w http.ResponseWriter, path, name, value string) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: path, MaxAge: 10, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

// choicesCookie remembers the selected chip and part of the layout, across that redirect.
const choicesCookie = "choices"

// RestoreChoices selects the chip and the part of the layout that were selected in the post that redirected here.
func RestoreChoices(r *http.Request, t *tables.PageData) {
	if cookie, err := r.Cookie(choicesCookie); err == nil && len(t.Form.Typed) == 0 {
		t.Form.Typed, _ = url.ParseQuery(cookie.Value) // the page ignores a choice that it does not offer
	}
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
