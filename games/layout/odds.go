package layout

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/internal/slips"
)

func rolls() (all []craps.Roll) {
	for i := range 36 {
		all = append(all, craps.Roll{1 + i/6, 1 + i%6})
	}
	return all
}

// chances is the chance of each net.
type chances map[int]*big.Rat

func (c chances) add(net int, chance *big.Rat) {
	if c[net] == nil {
		c[net] = new(big.Rat)
	}
	c[net].Add(c[net], chance)
}

func (c chances) odds() games.Odds {
	cases := big.NewInt(1)
	for _, chance := range c {
		cases.Mul(cases, new(big.Rat).Mul(chance, new(big.Rat).SetInt(cases)).Denom())
	}
	var outcomes []games.Outcome
	for net, chance := range c {
		label := [...]string{"The bet loses", "The stake is returned", "The bet wins"}[1+cmp.Compare(net, 0)]
		outcomes = append(outcomes, games.Outcome{Label: label, Net: net, Count: int(new(big.Rat).Mul(chance, new(big.Rat).SetInt(cases)).Num().Int64())})
	}
	return games.NewOdds(outcomes...)
}

// follow adds to c how a layout is first settled, given the chance of meeting it.
// A line bet that gets its number takes what odds the slip has; any other roll
// that settles nothing leaves the chances as they were.
func (c chances) follow(s Sitting, slip games.Slip, chance *big.Rat) {
	waiting := byName[s.Chips[0].Bet].kind == line && byName[s.Chips[0].Bet].numberAt(s.Point) == 0
	telling := slices.DeleteFunc(rolls(), func(roll craps.Roll) bool { return !waiting && len(s.Preview(roll).Settled) == 0 })
	each := new(big.Rat).Quo(chance, big.NewRat(int64(len(telling)), 1))
	for _, roll := range telling {
		after, turn := s.settle(roll)
		if len(turn.Settled) > 0 {
			c.add(turn.Net(), each)
		} else {
			c.follow(after.KeepWorking(slip[1:]), slip, each)
		}
	}
}

// Bets lists every bet that chips can be put on, with its odds from when it is made until it is settled.
func Bets() (bets []games.Bet) {
	for _, b := range listed {
		if b.origin != "" {
			continue
		}
		c, unit := chances{}, b.ratioAt(0).stake
		if b.kind == behind && !b.come { // on whichever point comes, in a unit that suits them all
			unit = map[bool]int{false: 10, true: 6}[b.dont]
			for _, point := range points() {
				c.follow(Sitting{Point: point, Chips: games.Slip{{Bet: b.name, Stake: unit}}}, nil, big.NewRat(int64(ways(point)), 24))
			}
		} else {
			c = resolve(games.Slip{{Bet: b.name, Stake: unit}})
		}
		bets = append(bets, games.Bet{Name: b.name, Unit: unit, Odds: c.odds()})
	}
	return bets
}

func resolve(slip games.Slip) chances {
	s := Sitting{Point: points()[0], Balance: slips.MaxStake, Chips: slip[:1]}
	if b := byName[slip[0].Bet]; b.kind == line && !b.come {
		s.Point = 0
	}
	c := chances{}
	c.follow(s, slip, big.NewRat(1, 1))
	return c
}

// CheckWorking refuses a slip that could never be kept working: an empty one, or one with odds
// but not their line bet, or with more odds than any point allows. Chips already on the layout count as line bets.
func (s Sitting) CheckWorking(slip games.Slip) error {
	if len(slip) == 0 && len(s.Chips) == 0 {
		return slips.Empty("the pass line")
	}
	for _, chip := range slip {
		b := byName[chip.Bet]
		if b == nil {
			return unknown(chip.Bet)
		}
		if b.kind != behind {
			continue
		}
		backed := games.Slip{{Bet: b.parent, Stake: max(slip.On(Origin(b.parent)), s.Chips.On(b.parent))}}
		if backed.Total() == 0 {
			return b.closed()
		}
		most := 0
		for _, point := range points() {
			_, limit := Sitting{Point: point, Chips: backed}.Limits(b.name)
			most = max(most, limit)
		}
		if chip.Stake > most {
			return games.Refuse("bet", "A stake of %d on %s is above its limit on every point. Try max.", chip.Stake, b.name)
		}
	}
	return nil
}

// Odds returns the odds of one bet, or of pass or dont-pass with its odds, from
// when it is made until it is settled. Any other slip has none, since its bets
// are settled at different times, and gets nil.
func Odds(slip games.Slip) (games.Odds, error) {
	if err := (Sitting{}).CheckWorking(slip); err != nil {
		return nil, err
	}
	if len(slip) == 2 && byName[slip[0].Bet].parent == slip[1].Bet {
		slip = games.Slip{slip[1], slip[0]}
	}
	if len(slip) > 2 || len(slip) == 2 && byName[slip[1].Bet].parent != slip[0].Bet {
		return nil, nil
	}
	return resolve(slip).odds(), nil
}

// Edge is the house's share of the tokens that a slip stakes on average, since its odds go down only
// once there is a point. It is nil for a slip that has no [Odds].
func Edge(slip games.Slip) *big.Rat {
	odds, _ := Odds(slip)
	if odds == nil {
		return nil
	}
	return new(big.Rat).Quo(odds.HouseEdge(), meanStake(slip))
}

func meanStake(slip games.Slip) *big.Rat {
	if len(slip) == 1 {
		return big.NewRat(int64(slip.Total()), 1)
	}
	mean := new(big.Rat)
	for _, roll := range rolls() {
		s := Sitting{Balance: 2 * slips.MaxStake}.KeepWorking(slip)
		if after, _ := s.settle(roll); after.Point != 0 {
			s = after.KeepWorking(slip)
		}
		mean.Add(mean, big.NewRat(int64(s.Chips.Total()), 36))
	}
	return mean
}

// NetPerRoll is the exact expected net of each roll, in the long run, for a slip that is kept working.
func NetPerRoll(slip games.Slip) (*big.Rat, error) {
	if err := (Sitting{}).CheckWorking(slip); err != nil {
		return nil, err
	}
	// For each come-out roll, a point is set ways/36 of the time and lasts 36/(ways+6) rolls.
	weights := map[int]*big.Rat{0: big.NewRat(1, 1)}
	for _, point := range points() {
		weights[point] = big.NewRat(int64(ways(point)), int64(ways(point)+ways(7)))
	}
	net, all := new(big.Rat), new(big.Rat)
	for point, weight := range weights {
		all.Add(all, weight)
		for _, chip := range slip {
			net.Add(net, new(big.Rat).Mul(weight, costOfRoll(chip, point)))
		}
	}
	return net.Quo(net, all), nil
}

// costOfRoll charges a line bet its whole expectation on the roll that it is made. Odds are fair, and cost nothing.
func costOfRoll(chip games.Chip, point int) *big.Rat {
	b := byName[chip.Bet]
	if _, most := (Sitting{Point: point}).Limits(b.name); most == 0 {
		return new(big.Rat)
	}
	if b.kind == line {
		return resolve(games.Slip{chip}).odds().ExpectedNet()
	}
	sum := 0
	for _, roll := range rolls() {
		net, _ := b.judge(chip.Stake, point, roll)
		sum += net
	}
	return big.NewRat(int64(sum), 36)
}
