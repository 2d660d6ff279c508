package solo

import (
	"context"
	"math"
	"slices"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/session"
)

// addReceipt sums up a sitting that has ended, if it had any rounds.
func (h *Handlers) addReceipt(ctx context.Context, player table.Player, game *table.Game, t tables.Table) error {
	if t.Rounds == 0 || t.HideTheory {
		return nil
	}
	rules, err := game.Rules(t.Rules)
	if err != nil {
		return err
	}
	account, err := h.Ledger.Account(ctx, ledger.Key{Place: game.Name, Player: player}, rules, t.Began, t.Step)
	if err != nil {
		return err
	}
	account.Charge(t.Fee - account.Fees) // the ledger keeps a fee only beside a round
	if account.Rounds == t.Rounds {      // or else the sitting began before the database was replaced
		t.Receipt = new(account.LongRun())
	}
	return nil
}

// addLifetime sums up everything that a visitor has played alone.
func (h *Handlers) addLifetime(ctx context.Context, v session.Visitor, history *tables.History) error {
	var account table.Account
	byTable := map[[2]string]*tables.GameTotals{}
	// count has a function add to the account, and gives whatever it added to one table's totals too.
	count := func(place, rulesName string, add func(*table.Rules)) error {
		game := byTable[[2]string{place, rulesName}]
		if game == nil {
			rules, err := h.Tables.Rules(place, rulesName)
			if err != nil {
				return err
			}
			game = &tables.GameTotals{Rules: rules}
			byTable[[2]string{place, rulesName}], history.ByGame = game, append(history.ByGame, game)
		}
		before := account.Totals
		add(game.Rules)
		game.Rounds += account.Rounds - before.Rounds
		game.Staked += account.Staked - before.Staked
		game.Net += account.Net - before.Net
		game.Expected += account.Expected - before.Expected
		return nil
	}
	for entry, err := range h.Ledger.Stakes(ctx, v.Player, h.Tables.Names(), 0, math.MaxInt) {
		if err == nil {
			err = count(entry.Place, entry.Rules, func(rules *table.Rules) { account.Add(rules, entry.Round) })
		}
		if err != nil {
			return err
		}
	}
	for _, game := range h.Tables.Games {
		sitting, err := h.Dealer.Sitting(ctx, v.TableAt(game))
		if err == nil && sitting.Open() {
			err = count(game.Name, sitting.Rules, func(rules *table.Rules) {
				if open := rules.Committed(sitting.State); open != nil {
					account.AddOpen(rules, open)
					history.StillOpen += open.Total()
				}
			})
		}
		if err != nil {
			return err
		}
	}
	if account.Staked > 0 {
		history.Lifetime = new(account.LongRun())
		slices.SortStableFunc(history.ByGame, func(a, b *tables.GameTotals) int { return b.Staked - a.Staked })
	}
	return nil
}
