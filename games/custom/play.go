package custom

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
)

// Bet is the name of a game's only bet, whose stake is the price. Stored rounds of the spinner have this name.
const Bet = "spin"

// Play plays one round, if the balance covers the price. The turn's Draw has the trial's items; see
// [Experiment.Replay]. The caller adds the turn's net to the balance. Errors are [*games.Refusal] values.
func (g *Game) Play(balance int, random games.Source) (games.Turn, error) {
	if balance < g.price {
		const reason = "A round costs %s, which is more than your balance."
		return games.Turn{}, games.Refuse("", reason, format.Whole(g.price))
	}
	trial, chip := g.Run(random), games.Chip{Bet: Bet, Stake: g.price}
	settled := games.Settled{Chip: chip, Net: g.Pays(g.PrizeFor(trial)) - g.price, Reason: "prize"}
	return games.Turn{Draw: trial.Items, Settled: []games.Settled{settled}}, nil
}

// PrizeCount is the number of prizes in the design. As an index of a prize, it means no prize.
func (g *Game) PrizeCount() int { return len(g.prizes) }

// PrizeFor returns the index of the first prize whose test fits a trial, or [Game.PrizeCount] if none does.
func (g *Game) PrizeFor(trial Trial) int { return g.firstPrize(trial.passed) }

func (g *Game) firstPrize(passed uint64) int {
	if at := slices.IndexFunc(g.prizes, func(prize *test) bool { return prize.holds(passed) }); at >= 0 {
		return at
	}
	return len(g.prizes)
}

// Pays returns what the prize at an index pays.
func (g *Game) Pays(index int) int { return g.pays[index] }
