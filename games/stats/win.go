package stats

import "github.com/longrun-casino/casino/games/table"

// WinLevel grades the latest move's net gain against its stake, from 0 for no gain to 3 for the largest wins. A round
// that wins some bets but loses more on others is level 0. A series of many rounds is at most level 1.
func WinLevel(s table.State) int {
	if s.Series.Asked > 0 {
		return min(max(s.Series.Net, 0), 1)
	}
	staked := 0
	for _, settled := range s.Turn.Settled {
		staked += settled.Stake
	}
	net := s.Turn.Net()
	switch {
	case net <= 0:
		return 0
	case net >= 15*staked:
		return 3
	case net >= 3*staked:
		return 2
	}
	return 1
}
