// Package tablepage is what the solo tables and the rooms share: the page of a table, and the reply to a bet.
package tablepage

import (
	"hash/crc32"
	"net/http"
	"net/url"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/floor"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// A Builder fills in the page of a table.
type Builder struct {
	Floor  floor.Floor
	Errors *respond.Errors
	Debug  bool // show the slot machine's balance
}

// Build describes a sitting for its game's templates.
func (b *Builder) Build(game *table.Game, sitting table.Sitting) (tables.Table, error) {
	rules, err := game.Rules(sitting.Rules)
	if err != nil {
		return tables.Table{}, err
	}
	return tables.Table{View: b.Floor.ViewOf(rules.RuleSet), PageData: &tables.PageData{
		Sitting: sitting, Game: game.GameInfo, RuleSet: rules.RuleSet, Path: "/" + game.Name, Edge: rules.EdgeOn(sitting.Slip), Debug: b.Debug,
	}}, nil
}

// LayChips puts the chips of a form on a table, unless the form was drawn before its latest move.
func (b *Builder) LayChips(t *tables.PageData, form url.Values) {
	if form.Has("step") && form.Get("step") != strconv.Itoa(t.Step) {
		form = nil
	}
	if rules, err := b.Floor.Rules(t.Game.Name, t.RuleSet.Name); err == nil {
		t.Felt = rules.Felt(t.State, table.RoomLimits{MaxStake: t.MaxStake, OutsideOnly: t.OutsideOnly}, form)
	}
}

// RenderQuote answers with what the chips in a query stand to win or lose.
func (b *Builder) RenderQuote(w http.ResponseWriter, r *http.Request, t tables.Table) error {
	b.LayChips(t.PageData, r.URL.Query())
	return respond.Render(w, r, http.StatusOK, tables.QuoteReply(t))
}

// PostOf identifies a post to a table. Its step is -1, which is never current
// or past, when the form has no readable one.
func PostOf(r *http.Request) table.Post {
	step, err := strconv.Atoi(games.Normalize(r.PostForm.Get("step")))
	if err != nil {
		step = -1
	}
	asked := []byte(r.Pattern)
	for _, field := range []string{"number", "stake", "bet", "down", "keep", "times", "amount", "rules", "to", "seed"} {
		asked = append(append(asked, '&'), r.PostForm.Get(field)...)
	}
	return table.Post{Step: step, Digest: int(int32(crc32.ChecksumIEEE(asked)))}
}

// PostedRounds is what the limit on rounds must allow for. A bad number is refused later, by name.
func PostedRounds(r *http.Request) int {
	times, err := forms.Decode[table.BetInput](r.PostForm).Rounds()
	if err != nil {
		return 0
	}
	return times
}

// AnswerPost tells a table what came of a post, and returns the reply's status.
func (b *Builder) AnswerPost(w http.ResponseWriter, r *http.Request, t *tables.PageData, reply dealer.Reply) (status int) {
	status, t.Form = b.Errors.FormResult(w, r, r.PostForm, reply.Refusal)
	t.Unplayed = reply.Unplayed
	if t.Fresh = respond.FromHTMX(r) && reply.Refusal == nil && !reply.Unplayed && t.Drawn(); t.Fresh {
		t.Win = stats.WinLevel(t.State)
	}
	if !t.Fresh || t.RuleSet.Overlapping { // a spin's reply leaves the cloth as it is
		b.LayChips(t, t.Form.Typed)
	}
	if t.Unplayed && !respond.FromHTMX(r) {
		http.SetCookie(w, &http.Cookie{Name: unplayedCookie, Value: "1", Path: t.Path, MaxAge: 10, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	}
	return status
}

// unplayedCookie carries the notice across the redirect that answers a plain form.
const unplayedCookie = "unplayed"

func TakeUnplayed(w http.ResponseWriter, r *http.Request, path string) bool {
	if _, err := r.Cookie(unplayedCookie); err != nil {
		return false
	}
	http.SetCookie(w, &http.Cookie{Name: unplayedCookie, Path: path, MaxAge: -1})
	return true
}
