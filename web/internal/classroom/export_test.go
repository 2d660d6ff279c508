package classroom

import (
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/model"
)

// Rehearsed plays a whole rehearsal with no ledger, so that hundreds of them are quick.
func Rehearsed(plan Plan) (Snapshot, error) {
	r := &Room{
		Rules: plan.Rules, terms: plan.Terms, secrets: plan.Secrets, lesson: plan.Lesson, opening: plan.Rules.Opening(0, plan.Amount),
		byBrowser: map[table.Player]*seat{}, bets: map[string]*bet{},
	}
	for number := range rehearsalSeats {
		for s := r.addSeat(model.Seat{Number: number, Simulated: true}); r.playsOn(s); {
			allow := func(state table.State, wager table.Wager) error { return r.allow(model.Play, s.Seat, state, wager) }
			result, err := r.Rules.Play(s.state, r.simulatedWager(number, s.state), table.House{Source: r.sourceOf(number), Allow: allow})
			if err != nil {
				return Snapshot{}, err
			}
			r.settle(s, result)
		}
	}
	return r.WholeSnapshot(), nil
}
