package layout

import (
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/internal/slips"
)

func allRolls() (all []craps.Roll) {
	for i := range 36 {
		all = append(all, craps.Roll{1 + i/6, 1 + i%6})
	}
	return all
}

// netChances maps each possible net to its probability.
type netChances map[int]*big.Rat

func (c netChances) add(net int, chance *big.Rat) {
	if c[net] == nil {
		c[net] = new(big.Rat)
	}
	c[net].Add(c[net], chance)
}

// odds converts the probabilities to whole counts, out of their least common denominator.
func (c netChances) odds() games.Odds {
	cases := big.NewInt(1)
	timesCases := func(chance *big.Rat) *big.Rat { return new(big.Rat).Mul(chance, new(big.Rat).SetInt(cases)) }
	for _, chance := range c {
		cases.Mul(cases, timesCases(chance).Denom())
	}
	var outcomes []games.Outcome
	for net, chance := range c {
		label := "The stake is returned"
		if net > 0 {
			label = "The bet wins"
		} else if net < 0 {
			label = "The bet loses"
		}
		count := int(timesCases(chance).Num().Int64())
		outcomes = append(outcomes, games.Outcome{Label: label, Net: net, Count: count})
	}
	return games.NewOdds(outcomes...)
}

// addOutcomes adds to c every way in which the chips of s can first be settled, given the chance of reaching s. When a
// line bet gets its number, the odds bets in slip[1:] are added to it. Any other roll that settles nothing leaves the
// bet as it was, so it is left out of the calculation.
func (c netChances) addOutcomes(s Sitting, slip games.Slip, chance *big.Rat) {
	first := betsByName[s.Chips[0].Bet]
	needsNumber := first.kind == lineBet && first.numberAt(s.Point) == 0
	rolls := allRolls()
	if !needsNumber {
		rolls = slices.DeleteFunc(rolls, func(roll craps.Roll) bool { return len(s.Preview(roll).Settled) == 0 })
	}
	each := new(big.Rat).Quo(chance, big.NewRat(int64(len(rolls)), 1))
	for _, roll := range rolls {
		after, turn := s.settle(roll)
		if len(turn.Settled) > 0 {
			c.add(turn.Net(), each)
		} else {
			c.addOutcomes(after.KeepWorking(slip[1:]), slip, each)
		}
	}
}

// Bets lists every bet that chips can be put on, with its odds from when it is made until it is settled.
func Bets() (bets []games.Bet) {
	for _, b := range allBets {
		if b.origin != "" {
			continue
		}
		c := netChances{}
		unit := b.ratioAt(0).stake
		if b.kind == oddsBet && !b.come {
			// Odds on pass or don't pass are averaged over the points, in a unit that is paid in whole tokens on
			// every point.
			unit = 10
			if b.dont {
				unit = 6
			}
			const rollsThatSetAPoint = 24
			for _, point := range points() {
				s := Sitting{Point: point, Chips: games.Slip{{Bet: b.name, Stake: unit}}}
				c.addOutcomes(s, nil, big.NewRat(int64(craps.Ways(point)), rollsThatSetAPoint))
			}
		} else {
			c = settlementChances(games.Slip{{Bet: b.name, Stake: unit}})
		}
		bets = append(bets, games.Bet{Name: b.name, Unit: unit, Odds: c.odds()})
	}
	return bets
}

// settlementChances returns the chance of each net for a slip of one bet, or of a line bet followed by its odds. Pass
// and don't pass start with no point, and every other bet starts with one.
func settlementChances(slip games.Slip) netChances {
	s := Sitting{Point: points()[0], Balance: slips.MaxStake, Chips: slip[:1]}
	if b := betsByName[slip[0].Bet]; b.kind == lineBet && !b.come {
		s.Point = 0
	}
	c := netChances{}
	c.addOutcomes(s, slip, big.NewRat(1, 1))
	return c
}

// CheckWorking returns an error for a slip that [Sitting.KeepWorking] could never place: an empty slip, odds without
// their line bet, or more odds than any point allows. Chips that are already on the layout count as line bets, and they
// make an empty slip acceptable.
func (s Sitting) CheckWorking(slip games.Slip) error {
	if len(slip) == 0 && len(s.Chips) == 0 {
		return slips.Empty("the pass line")
	}
	for _, chip := range slip {
		b := betsByName[chip.Bet]
		if b == nil {
			return unknownBetError(chip.Bet)
		}
		if b.kind != oddsBet {
			continue
		}
		lineStake := max(slip.On(Origin(b.parent)), s.Chips.On(b.parent))
		backed := games.Slip{{Bet: b.parent, Stake: lineStake}}
		if lineStake <= 0 {
			return b.unavailableError()
		}
		most := 0
		for _, point := range points() {
			_, limit := Sitting{Point: point, Chips: backed}.Limits(b.name)
			most = max(most, limit)
		}
		if chip.Stake > most {
			const reason = "A stake of %d on %s is above its limit on every point. Try max."
			return games.Refuse("bet", reason, chip.Stake, b.name)
		}
	}
	return nil
}

// Odds returns the odds of a slip from when it is placed until it is settled. The slip must be a single bet, or pass or
// dont-pass together with its odds. For any other valid slip Odds returns nil and no error, because its bets are
// settled at different times.
func Odds(slip games.Slip) (games.Odds, error) {
	if err := (Sitting{}).CheckWorking(slip); err != nil {
		return nil, err
	}
	if len(slip) == 2 && betsByName[slip[0].Bet].parent == slip[1].Bet {
		slip = games.Slip{slip[1], slip[0]}
	}
	if len(slip) > 2 || len(slip) == 2 && betsByName[slip[1].Bet].parent != slip[0].Bet {
		return nil, nil
	}
	return settlementChances(slip).odds(), nil
}

// Edge is the house's expected gain divided by the mean stake of the slip. The stake is a mean because odds are placed
// only in games that reach a point. Edge is nil for a slip that has no [Odds].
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
	for _, roll := range allRolls() {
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
	// The weights are the relative numbers of rolls made with each point. For each come-out roll, a point is set
	// ways/36 of the time, and then lasts for 36/(ways+6) rolls on average.
	weights := map[int]*big.Rat{0: big.NewRat(1, 1)}
	for _, point := range points() {
		weights[point] = big.NewRat(int64(craps.Ways(point)), int64(craps.Ways(point)+craps.Ways(7)))
	}
	net, totalWeight := new(big.Rat), new(big.Rat)
	for point, weight := range weights {
		totalWeight.Add(totalWeight, weight)
		for _, chip := range slip {
			net.Add(net, new(big.Rat).Mul(weight, expectedNetOfRoll(chip, point)))
		}
	}
	return net.Quo(net, totalWeight), nil
}

// expectedNetOfRoll is the expected net of a chip on one roll with the given point. The whole expected net of a line
// bet is counted on the roll on which the bet is made. Odds bets are fair, so they count as 0.
func expectedNetOfRoll(chip games.Chip, point int) *big.Rat {
	b := betsByName[chip.Bet]
	if _, most := (Sitting{Point: point}).Limits(b.name); most == 0 {
		return new(big.Rat)
	}
	if b.kind == lineBet {
		return settlementChances(games.Slip{chip}).odds().ExpectedNet()
	}
	sum := 0
	for _, roll := range allRolls() {
		net, _ := b.judge(chip.Stake, point, roll)
		sum += net
	}
	return big.NewRat(int64(sum), 36)
}
