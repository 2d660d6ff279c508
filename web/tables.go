package web

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/templates"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
)

func (s *Site) showLobby(w http.ResponseWriter, r *http.Request) error {
	tables, err := s.lookAt(w, r, table.Games()...)
	if err != nil {
		return err
	}
	seatedIn, err := s.openRoomOf(r)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, templates.Lobby(tables, seatedIn))
}

func (s *Site) showTable(game table.Game) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		tables, err := s.lookAt(w, r, game)
		if err != nil {
			return err
		}
		t := tables[0]
		// Before sitting down, a player may look at any of the rule sets.
		if query := r.URL.Query(); query.Has("rules") && !t.Seated {
			if rules, err := game.FindRules(query.Get("rules")); err == nil {
				t.Rules, t.Ended, t.Draws = rules, false, nil
			}
		}
		// htmx asks only from the form for sitting down, which another tab may have outdated.
		return tableView(t, !t.Seated).show(w, r, http.StatusOK)
	}
}

// lookAt returns the visitor's true state at some tables, and brings a stale cookie up to it.
func (s *Site) lookAt(w http.ResponseWriter, r *http.Request, list ...table.Game) ([]templates.Table, error) {
	v, err := s.identify(w, r)
	if err != nil {
		return nil, err
	}
	var tables []templates.Table
	stale := false
	for _, game := range list {
		var seat dealer.Seat
		if v.stranger == nil {
			if seat, err = s.dealer.Look(r.Context(), v.key(game), v.Tables[game.Name()]); err != nil {
				return nil, err
			}
		}
		if seat.Step > v.Tables[game.Name()].Step {
			v.Tables[game.Name()], stale = seat.State, true
		}
		tables = append(tables, s.describeTable(game, seat))
	}
	if stale {
		err = s.sessions.Save(w, r, v.Session)
	}
	return tables, err
}

func (v visitor) key(game table.Game) ledger.Key {
	return ledger.Key{Place: game.Name(), Player: v.Player}
}

// A moveReader turns a posted form into a move.
type moveReader func(table.Game, url.Values) table.Move

func sit(game table.Game, form url.Values) table.Move {
	return game.Sit(form.Get("amount"), form.Get("rules"), form.Get("seed"))
}

func play(game table.Game, form url.Values) table.Move { return game.Play(form.Get(game.Field)) }

func leave(game table.Game, _ url.Values) table.Move { return game.Leave() }

func switchRules(game table.Game, form url.Values) table.Move {
	return game.Switch(form.Get("amount"), form.Get("to"), form.Get("seed"))
}

// move is the path of every post to a solo table: the dealer commits it, the
// cookie is saved, and only then is the outcome rendered.
func (s *Site) move(game table.Game, read moveReader) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		v, err := s.identify(w, r)
		if err != nil {
			return err
		}
		step, known := postedStep(r), v.Tables[game.Name()]
		result := dealer.Result{Refusal: v.stranger}
		if v.stranger == nil {
			request := dealer.Request{Key: v.key(game), Known: known, Step: step, Move: read(game, r.PostForm)}
			if result, err = s.dealer.Make(r.Context(), request); err != nil {
				return err
			}
		}
		if result.Step > known.Step {
			v.Tables[game.Name()] = result.State
			if err := s.sessions.Save(w, r, v.Session); err != nil {
				return err
			}
		}
		status, form := s.verdict(w, r, r.PostForm, result.Refusal)
		t := s.describeTable(game, result.Seat)
		t.Form, t.Fresh = form, justDrawn(r, result)
		// The controls on the page still serve if it was drawn during this sitting.
		return tableView(t, t.Seated && step >= result.Began).answer(w, r, status)
	}
}

// postedStep is -1, which is never current or past, when the form has no readable step.
func postedStep(r *http.Request) int {
	step, err := strconv.Atoi(games.Normalize(r.PostForm.Get("step")))
	if err != nil {
		return -1
	}
	return step
}

// justDrawn reports whether the seat's draws are the answer to this very post.
func justDrawn(r *http.Request, result dealer.Result) bool {
	return fromHTMX(r) && result.Refusal == nil && postedStep(r) == result.Step-1 && len(result.Draws) > 0
}

func tableView(t templates.Table, sameControls bool) view {
	if sameControls {
		return view{t.Path, templates.TablePage(t), templates.Live(t), "#live"}
	}
	return view{t.Path, templates.TablePage(t), templates.Seat(t), "#seat"}
}

func (s *Site) describeTable(game table.Game, seat dealer.Seat) templates.Table {
	t := templates.Table{
		Game: game.Game, Path: "/" + game.Name(), Step: seat.Step, Debug: s.debug,
		Seated: seat.Phase == table.Seated, Ended: seat.Phase == table.Ended,
		Rules: seat.Rules, Seeded: seat.Seeded(), Seed: seat.Seed,
		Brought: seat.Brought, Balance: seat.Balance, SittingNet: seat.SittingNet(), Rounds: seat.Rounds,
		BalanceBefore: seat.BalanceBefore, NetBefore: seat.NetBefore, Balances: seat.Balances,
		Number: seat.Number, Stake: seat.Stake, Draws: seat.Draws, Net: seat.Net,
		Open: seat.Open, Bank: seat.Bank, Point: seat.Point,
		Recent: make([]templates.Round, len(seat.Recent)),
	}
	if seat.Phase == table.Away {
		t.Rules, t.Number = game.RuleSets()[0], catalog.DefaultNumber
	}
	for i, round := range seat.Recent {
		t.Recent[i] = templates.Round(round)
	}
	return t
}
