package classroom

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/table"
)

// A Stage is one part of the lesson. The names are stored.
type Stage string

// The stages, in the lesson's order.
const (
	Join    Stage = "join"
	Predict Stage = "predict"
	Play    Stage = "play"
	Look    Stage = "look"
	Reveal  Stage = "reveal"
	Forward Stage = "forward"
	Closed  Stage = "closed"
)

var lesson = []string{string(Join), string(Predict), string(Play), string(Look), string(Reveal), string(Forward), string(Closed)}

// Stages lists the names of the stages in order.
func Stages() []string { return slices.Clone(lesson) }

// Before reports whether s comes earlier in the lesson than other.
func (s Stage) Before(other Stage) bool {
	return slices.Index(lesson, string(s)) < slices.Index(lesson, string(other))
}

// SetStage moves the room to a typed stage.
func (r *Room) SetStage(ctx context.Context, typed string) error {
	name, err := games.Choice{Field: "stage", Name: "stage", Options: lesson}.Parse(typed)
	if err != nil {
		return err
	}
	return r.alone(func() error {
		if Stage(name) == Closed {
			if err := r.finishOpenGames(ctx); err != nil {
				return err
			}
		}
		if err := r.ledger.SetStage(r.Code, name); err != nil {
			return err
		}
		r.change(func() { r.stage = Stage(name) })
		return nil
	})
}

// finishOpenGames rolls every open game to its end. A game that survives its
// first roll is more likely lost than won, so dropping them would flatter the class.
func (r *Room) finishOpenGames(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(64) // enough to share each commit
	for _, student := range r.everyone() {
		if student.State.Open {
			group.Go(func() error { return r.playOut(ctx, student.Player, r.Game.Play("")) })
		}
	}
	return group.Wait()
}

// playOut repeats a move on a student's behalf until it settles a round.
func (r *Room) playOut(ctx context.Context, player table.Player, move table.Move) error {
	for {
		result, err := r.make(ctx, player, dealer.Request{ByHouse: true, Move: move})
		if err = cmp.Or(err, result.Refusal); err != nil || !result.Open {
			return err
		}
	}
}
