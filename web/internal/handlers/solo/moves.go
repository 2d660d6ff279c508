package solo

import (
	"net/http"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/state/dealer"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// Sit returns the handler that starts a sitting.
func (h *Handlers) Sit(game *table.Game) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		in := forms.Decode[table.SitInput](r.PostForm)
		return h.makeMove(w, r, game, h.keepingDesign(game, in.Rules, game.Sit(in)), 0)
	}
}

// Bet returns the handler that plays a bet.
func (h *Handlers) Bet(game *table.Game) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		in := forms.Decode[table.BetInput](r.PostForm)
		rounds, _ := in.Rounds() // a bad number is refused when the wager is read
		return h.makeMove(w, r, game, game.Play(in), rounds)
	}
}

// Leave returns the handler that ends a sitting.
func (h *Handlers) Leave(game *table.Game) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return h.makeMove(w, r, game, game.Leave, 0)
	}
}

// Switch returns the handler that moves a player to other rules of the same game.
func (h *Handlers) Switch(game *table.Game) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		in := forms.Decode[table.SitInput](r.PostForm)
		return h.makeMove(w, r, game, h.keepingDesign(game, in.SwitchTo, game.Switch(in)), 0)
	}
}

// keepingDesign adds to a move that starts a sitting. It stores a designed game, because the sitting has only its
// digest.
func (h *Handlers) keepingDesign(game *table.Game, typed string, move table.Move) table.Move {
	return func(state table.State) (table.Result, error) {
		result, err := move(state)
		if err != nil {
			return result, err
		}
		rules, err := game.Rules(typed)
		if err != nil {
			return result, err
		}
		result.Design = rules.DesignToStore()
		return result, h.Designs.Admit(rules)
	}
}

// makeMove handles every post to a solo table. The dealer commits the move, the cookie is saved, and only then is the
// outcome rendered. rounds is the number of rounds that the move asks for, which counts towards the rate limit.
func (h *Handlers) makeMove(
	w http.ResponseWriter,
	r *http.Request,
	game *table.Game,
	move table.Move,
	rounds int,
) error {
	v, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	request := dealer.Request{Table: v.TableAt(game), Post: pages.PostOf(r), Rounds: rounds, Move: move}
	reply := dealer.Reply{Refusal: v.CookieProblem}
	if v.CookieProblem == nil {
		reply, err = h.Dealer.Make(r.Context(), request)
		if err != nil {
			return err
		}
	}
	if reply.Step > request.Known.Step {
		v.Tables[game.Name] = table.EncodeBrief(reply.State)
		if err := h.Sessions.Save(w, r, v.Session); err != nil {
			return err
		}
	}
	if reply.Refusal != nil {
		// If sitting down was refused, keep showing the rules that the player chose.
		preview := previewRules(game, reply.Sitting, r.PostForm)
		if preview.Rules != reply.Rules {
			reply.Sitting = preview
		}
	}
	t, err := h.build(r, game, reply.Sitting)
	if err != nil {
		return err
	}
	status := h.AnswerPost(w, r, t.PageData, reply)
	sameSitting := request.Post.Step >= reply.Began
	switch {
	case sameSitting && t.Seated():
		return h.pageOrFragment(t, tables.BetReply(t), "#live").Answer(w, r, status)
	case sameSitting && t.Ended():
		return h.pageOrFragment(t, tables.Seat(t), "#seat").Answer(w, r, status)
	}
	return h.pageOrFragment(t, tables.SittingReply(t), "#seat").Answer(w, r, status)
}
