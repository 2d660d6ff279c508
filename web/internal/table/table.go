// Package table gives the three games one shape, so that one piece of code can
// seat a player, take a bet and store what happened at any of them. Each game's
// file only translates between a State and its rules package.
package table

import (
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/random"
)

// A Game is one of the site's tables.
type Game struct {
	catalog.Game

	// Field names the form field that holds a bet.
	Field string

	// sit sets up the game's own part of a new sitting.
	sit func(s *State) error
	// play makes one spin or roll. It returns the outcome if that settled a bet.
	play func(s *State, typed string, source games.Source) (outcome string, err error)
	// abandon, when set, settles a game that is left open and returns its outcome.
	abandon func(s *State) (outcome string)
}

// Games returns every table, in the lobby's order.
func Games() []Game { return []Game{rouletteTable, slotsTable, crapsTable} }

// Find returns the table with a name, in any letter case.
func Find(name string) (Game, error) {
	entry, err := catalog.Find(name)
	for _, game := range Games() {
		if game.Name() == entry.Name() {
			return game, nil
		}
	}
	return Game{}, err
}

func listed(name string) catalog.Game {
	game, err := catalog.Find(name)
	if err != nil {
		panic(err)
	}
	return game
}

// A Round is a settled bet.
type Round struct {
	Index   int // from 1 in each sitting
	Rules   string
	Number  int // 0 in a game without numbers
	Stake   int
	Outcome string // such as 15, 7|7|7 or 3+6|3+2|6+1
	Net     int
	Balance int
}

// A Move takes a table from one state to the next, and may settle a round.
type Move func(State) (State, *Round, error)

// Sit starts a sitting from what the player typed. Rules and seed may be empty.
func (g Game) Sit(amount, rules, seed string) Move {
	return func(before State) (_ State, _ *Round, err error) {
		if before.Phase == Seated {
			return before, nil, games.Refuse("", "You already have a seat here. Leave the table to start again.")
		}
		s := State{Step: before.Step + 1, Began: before.Step + 1, Phase: Seated, Number: before.Number}
		if s.Brought, err = games.Amounts().Parse(amount); err != nil {
			return before, nil, err
		}
		s.Balance = s.Brought
		if s.Rules, err = g.FindRules(rules); err != nil {
			return before, nil, err
		}
		if clean := games.Normalize(seed); clean != "" && clean != "random" {
			if s.Seed, err = random.Seeds().Parse(seed); err != nil {
				return before, nil, err
			}
			s.Generator, _ = random.NewC(int32(s.Seed)).MarshalBinary()
		}
		err = g.sit(&s)
		return s, nil, err
	}
}

// Opening returns the state of a player who has just sat down for the first time.
func (g Game) Opening(amount int, rules string) (State, error) {
	state, _, err := g.Sit(strconv.Itoa(amount), rules, "")(State{})
	return state, err
}

// Play makes one spin or one roll on the bet that the player typed.
func (g Game) Play(typed string) Move {
	return func(before State) (State, *Round, error) {
		if before.Phase != Seated {
			return before, nil, games.Refuse("", "You have no seat at this table. Sit down first.")
		}
		s, source := before, random.Secure()
		var seeded *random.C
		if s.Seeded() {
			seeded = new(random.C)
			if err := seeded.UnmarshalBinary(s.Generator); err != nil {
				return before, nil, err
			}
			source = seeded
		}
		outcome, err := g.play(&s, typed, source)
		if err != nil {
			return before, nil, err
		}
		if seeded != nil {
			s.Generator, _ = seeded.MarshalBinary()
		}
		round := s.advance(outcome)
		return s, round, nil
	}
}

// Leave ends a sitting.
func (g Game) Leave() Move {
	return func(s State) (State, *Round, error) {
		if s.Phase != Seated {
			return s, nil, games.Refuse("", "You have no seat at this table, so there is nothing to leave.")
		}
		outcome := ""
		if s.Open {
			outcome = g.abandon(&s)
		}
		round := s.advance(outcome)
		s.Phase, s.Draws = Ended, nil
		return s, round, nil
	}
}

// Switch moves to other rules in one step. A seated player takes their balance
// and their seed along; anyone else sits down with what they typed.
func (g Game) Switch(amount, rules, seed string) Move {
	return func(before State) (State, *Round, error) {
		if before.Phase != Seated {
			return g.Sit(amount, rules, seed)(before)
		}
		if before.Open {
			return before, nil, games.Refuse("", "Finish this game first.")
		}
		kept := ""
		if before.Seeded() {
			kept = strconv.Itoa(before.Seed)
		}
		// The balance may have grown past what anyone can bring.
		s, _, err := g.Sit("1", rules, kept)(State{Step: before.Step})
		s.Brought, s.Balance = before.Balance, before.Balance
		return s, nil, err
	}
}

// advance takes a step, and counts a round if there is an outcome.
func (s *State) advance(outcome string) *Round {
	s.Step++
	if outcome == "" {
		return nil
	}
	s.Rounds++
	return &Round{
		Index: s.Rounds, Rules: s.Rules, Number: s.Number, Stake: s.Stake,
		Outcome: outcome, Net: s.Net, Balance: s.Balance,
	}
}

func (s *State) endIf(over bool) {
	if over {
		s.Phase = Ended
	}
}
