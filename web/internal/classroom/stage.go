package classroom

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/model"
)

// SetStage moves the room to a stage, with nothing covered.
func (r *Room) SetStage(ctx context.Context, stage model.Stage) error {
	return r.alone(func() error {
		if !stage.Admits() {
			if err := r.finishOpenGames(ctx); err != nil {
				return err
			}
		}
		return r.advance(func(p *model.Progress) { p.Stage, p.Covered, p.Uncovered = stage, false, 0 })
	})
}

// Uncover moves the room to Reveal, with only its first rows on show.
func (r *Room) Uncover(rows int) error {
	return r.direct(func(p *model.Progress) { p.Stage, p.Covered, p.Uncovered = model.Reveal, true, rows })
}

// SendOn closes the room, and offers its phones another room.
func (r *Room) SendOn(ctx context.Context, code string) error {
	if err := r.SetStage(ctx, model.Closed); err != nil {
		return err
	}
	return r.Offer(code)
}

// SetLocked shuts the door to newcomers, or opens it.
func (r *Room) SetLocked(locked bool) error {
	return r.direct(func(p *model.Progress) { p.Locked = locked })
}

// Offer has the room's phones offered another room, once this one is closed.
func (r *Room) Offer(code string) error {
	return r.direct(func(p *model.Progress) { p.Next = code })
}

func (r *Room) direct(edit func(*model.Progress)) error {
	return r.alone(func() error { return r.advance(edit) })
}

// advance needs the gate, held alone.
func (r *Room) advance(edit func(*model.Progress)) error {
	progress := r.progress
	edit(&progress)
	if max(progress.Stage, r.progress.Stage) >= model.Reveal {
		progress.FixedSeats = r.nextSeat
	}
	if err := r.ledger.SetProgress(r.Code, progress); err != nil {
		return err
	}
	r.change(func() { r.progress = progress })
	return nil
}

// finishOpenGames rolls every open game to its end. A game that survives its
// first roll is more likely lost than won, so dropping them would flatter the class.
func (r *Room) finishOpenGames(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(64) // enough to share each commit
	for _, s := range r.seatsWhere(func(s *seat) bool { return s.state.Open() }) {
		group.Go(func() error {
			return r.playFor(ctx, s, func(state table.State) table.Wager { return table.Wager{Slip: state.Slip, Times: 1} })
		})
	}
	return group.Wait()
}
