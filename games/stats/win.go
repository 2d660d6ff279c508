package stats

import "github.com/longrun-casino/casino/games/table"

// WinLevel grades the latest move's gain against what was staked for it, from 0 for
// no gain to 3. A round that wins some chips and loses more is no win.
func WinLevel(s table.State) int {
	if s.Series.Asked > 0 {
		return min(max(s.Series.Net, 0), 1)
	}
	staked := 0
	for _, settled := range s.Turn.Settled {
		staked += settled.Stake
	}
	switch net := s.Turn.Net(); {
	case net <= 0:
		return 0
	case net >= 15*staked:
		return 3
	case net >= 3*staked:
		return 2
	}
	return 1
}
