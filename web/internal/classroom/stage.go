package classroom

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

// SetStage moves the room to a stage.
func (r *Room) SetStage(ctx context.Context, stage model.Stage) error {
	return r.alone(func() error {
		if !stage.Admits() {
			if err := r.finishOpenGames(ctx); err != nil {
				return err
			}
		}
		if err := r.ledger.SetStage(r.Code, stage.String()); err != nil {
			return err
		}
		r.change(func() { r.stage = stage })
		return nil
	})
}

// finishOpenGames rolls every open game to its end. A game that survives its
// first roll is more likely lost than won, so dropping them would flatter the class.
func (r *Room) finishOpenGames(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(64) // enough to share each commit
	for _, s := range r.seatsWhere(func(s *seat) bool { return s.state.Open() }) {
		group.Go(func() error {
			return r.playFor(ctx, s, func(state model.State) table.Wager { return table.Wager{Slip: state.Slip, Times: 1} })
		})
	}
	return group.Wait()
}
