package table

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/roulette"
	"github.com/longrun-casino/casino/games/slots"
)

// version1 reads a state of the first release: a byte that is 1 during a craps game, twelve numbers, and then the
// rules, the draws and the generator. That release did not store why a bet was settled, so this works it out again.
func (c *codec) version1(game string) (s State) {
	if len(c.data) == 0 {
		c.damaged = true
		return s
	}
	open := c.data[0] == 1
	c.data = c.data[1:]
	var number, stake, net, bank, point int
	var draws, generator string
	c.numbers(&s.Step, &s.Began, (*int)(&s.Phase), &s.Brought, &s.Balance, &s.Rounds)
	c.numbers(&number, &stake, &net, &bank, &point, &s.Seed)
	c.text(&s.Rules)
	c.text(&draws)
	c.text(&generator)
	s.Seeded = generator != ""
	if s.Seeded && s.Generator.UnmarshalBinary([]byte(generator)) != nil {
		c.damaged = true
	}
	var draw []int
	for _, one := range []byte(draws) {
		draw = append(draw, int(one))
	}
	s.Post.Step = s.Step - 1
	if s.Ended() && s.Balance == 0 {
		s.Phase = OutOfTokens
	}

	machine, machineErr := slots.Find(s.Rules)
	switch {
	case game == "roulette":
		s.Slip = games.Slip{chipOnNumber(number)}
		if s.Ended() {
			s.Fee = roulette.Fee
		}
		if len(draw) == 1 {
			s.Turn = classicTurn(roulette.Spin{Number: number, Ball: draw[0]})
		}
	case game == "slots" && machineErr == nil:
		s.Slip = lineSlip(stake)
		s.Bank = bank
		if s.Ended() && (slots.Sitting{Machine: machine, Bank: bank}).BankBroken() {
			s.Phase = BrokeBank
		}
		if len(draw) == 3 && slices.Max(draw) < machine.Len(0) &&
			(stake+net > 0) == (machine.Match(slots.Stops(draw)) >= 0) {
			s.Turn = slotsTurn(slots.Spin{Stops: slots.Stops(draw), Stake: stake, Payout: stake + net})
		}
	case game == "craps" && len(draw)%2 == 0:
		s.Slip = lineSlip(stake)
		s.Point = point
		if open {
			s.Riding = s.Slip
		}
		played := craps.Game{Rules: craps.Rules(s.Rules)}
		for roll := range slices.Chunk(draw, 2) {
			next, verdict := played.Judge(roll[0] + roll[1])
			s.Turn = passLineTurn(draw, s.Slip[0], net, played.Point, verdict)
			s.Turn.PointBefore = played.Point
			played = next
		}
	default:
		c.damaged = true
	}
	return s
}
