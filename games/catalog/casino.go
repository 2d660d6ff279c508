package catalog

import (
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/layout"
	"github.com/longrun-casino/casino/games/wheels"
)

func casinoRoulette(wheel *wheels.Wheel) Rules {
	return Rules{
		name: wheel.Name(), usual: games.Slip{{Bet: "red", Stake: 1}},
		bets: sync.OnceValue(wheel.Bets), parse: wheel.ParseSlip, odds: wheel.Odds,
		onNumber: func(typed string) (games.Slip, int, error) {
			pocket, err := wheel.ParsePocket(typed)
			return games.Slip{{Bet: "straight-" + wheels.Label(pocket), Stake: 1}}, pocket, err
		},
	}
}

func casinoCraps() Rules {
	return Rules{
		name: "casino", usual: games.Slip{{Bet: "pass", Stake: 1}},
		bets: sync.OnceValue(layout.Bets), parse: layout.ParseSlip, odds: layout.Odds, perRoll: layout.NetPerRoll, edge: layout.Edge,
	}
}
