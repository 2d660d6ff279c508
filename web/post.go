package web

import (
	"hash/crc32"
	"net/http"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/stats"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

// postOf identifies a post to a table. Its step is -1, which is never current
// or past, when the form has no readable one.
func postOf(r *http.Request) model.Post {
	step, err := strconv.Atoi(games.Normalize(r.PostForm.Get("step")))
	if err != nil {
		step = -1
	}
	asked := []byte(r.Pattern)
	for _, field := range []string{"number", "stake", "bet", "down", "keep", "times", "amount", "rules", "to", "seed"} {
		asked = append(append(asked, '&'), r.PostForm.Get(field)...)
	}
	return model.Post{Step: step, Digest: int(int32(crc32.ChecksumIEEE(asked)))}
}

// postedRounds is what the limit on rounds must allow for. A bad number is refused later, by name.
func postedRounds(r *http.Request) int {
	times, err := table.Times(r.PostForm)
	if err != nil {
		return 0
	}
	return times
}

// answerPost tells a table what came of a post, and returns the reply's status.
func (s *Site) answerPost(w http.ResponseWriter, r *http.Request, t *model.Table, reply dealer.Reply) (status int) {
	status, t.Form = s.judgeForm(w, r, r.PostForm, reply.Refusal)
	t.Unplayed = reply.Unplayed
	if t.Fresh = fromHTMX(r) && reply.Refusal == nil && !reply.Unplayed && t.Drawn(); t.Fresh {
		t.Win = stats.Win(t.State)
	}
	if !t.Fresh || t.RuleSet.Overlapping { // a spin's reply leaves the cloth as it is
		s.layFelt(t, t.Form.Typed)
	}
	if t.Unplayed && !fromHTMX(r) {
		http.SetCookie(w, &http.Cookie{Name: unplayedCookie, Value: "1", Path: t.Path, MaxAge: 10, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	}
	return status
}

// unplayedCookie carries the notice across the redirect that answers a plain form.
const unplayedCookie = "unplayed"

func takeUnplayed(w http.ResponseWriter, r *http.Request, path string) bool {
	if _, err := r.Cookie(unplayedCookie); err != nil {
		return false
	}
	http.SetCookie(w, &http.Cookie{Name: unplayedCookie, Path: path, MaxAge: -1})
	return true
}
