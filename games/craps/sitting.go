package craps

import "github.com/longrun-casino/casino/games"

// Stakes is the range of tokens that one game may be played for.
func Stakes() games.Range {
	return games.Range{Field: "stake", Name: "stake", Min: 1, Max: 10_000}
}

// A Sitting is one player's session at the table. Every game is played for even money.
type Sitting struct {
	Game    Game
	Balance int // does not include Riding, which a player loses by leaving during a game
	Riding  int // the stake of the open game, or 0 between games
}

// Open reports whether a game has begun and is not yet decided.
func (s Sitting) Open() bool { return s.Riding > 0 }

// Over reports whether the player has run out of tokens.
func (s Sitting) Over() bool { return s.Balance <= 0 && !s.Open() }

// Play rolls once and returns the sitting afterwards. The stake leaves the
// balance on a game's first roll, and is ignored on its later ones.
func (s Sitting) Play(stake int, source games.Source) (Sitting, Roll, Verdict, error) {
	if !s.Open() {
		if err := Stakes().CheckStake(stake, s.Balance); err != nil {
			return s, Roll{}, RollAgain, err
		}
		s.Balance -= stake
		s.Riding = stake
	}
	roll := Throw(source)
	game, verdict := s.Game.Judge(roll.Sum())
	s.Game = game
	if verdict.Decided() {
		s.Balance += s.Riding * (1 + verdict.Net())
		s.Riding = 0
	}
	return s, roll, verdict, nil
}
