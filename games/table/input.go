package table

import "github.com/longrun-casino/casino/games"

// The types in this file hold a form's fields as the player typed them. The rules parse the text, and word their own
// refusals. A field is a pointer where it matters whether it was sent at all.

// A SitInput asks for a new sitting.
type SitInput struct {
	Amount   string `form:"amount"` // the tokens to bring
	Rules    string `form:"rules"`
	Seed     string `form:"seed"`
	Opening  string `form:"opening"` // a slip to offer as the first bet
	SwitchTo string `form:"to"`      // the rules that [Game.Switch] moves to
}

// A BetInput is what a player typed or pressed in order to bet. Each table reads the fields that it has.
type BetInput struct {
	Bet    string  `form:"bet"` // a slip, such as "red:5 odd"
	Number string  `form:"number"`
	Stake  *string `form:"stake"`
	Down   string  `form:"down"` // bets to take off a craps layout
	Keep   *string `form:"keep"` // a slip to replace before each of many rolls
	Times  string  `form:"times"`
	Faces  *string `form:"faces"` // what came in a real trial of an experiment, as in "3|5"
	Booth  string  `form:"booth"` // where to play, in a room that has several games
}

// TypedStake returns the stake as it was typed, or "" if none was sent.
func (in BetInput) TypedStake() string { return games.TextOr(in.Stake, "") }

// MaxRoundsPerPress is the most rounds that one request may play.
const MaxRoundsPerPress = 1_000

// Rounds returns the number of rounds that the player asks for, or 0 if they do not say or it is refused.
func (in BetInput) Rounds() (int, error) {
	if games.Normalize(in.Times) == "" {
		return 0, nil
	}
	rounds, err := games.Range{Field: "times", Name: "number of rounds", Min: 1, Max: MaxRoundsPerPress}.Parse(in.Times)
	if err != nil {
		return 0, err
	}
	return rounds, nil
}

// A ChipInput is the chips on a layout, and the button that the player pressed to change them, if any.
type ChipInput struct {
	Step *string `form:"step"` // the table's step when the form was drawn

	// These fields carry [PendingChips] from one page to the next.
	Bet   *string `form:"bet"`
	Down  string  `form:"down"`
	Keep  *string `form:"keep"`
	Spent string  `form:"spent"` // any text means true
	Undo  string  `form:"undo"`

	Chip string `form:"chip"` // the value of the selected chip, or "down" to take chips down
	Pick string `form:"pick"` // the bet that is selected in the list of every bet

	// A press sets one of these fields.
	Spot   string `form:"spot"`  // a bet on the layout
	Preset string `form:"ready"` // the slip of a [Preset]
	Tool   string `form:"tool"`  // "undo", "clear", "rebet", "double", or "pick" to put the chip on Pick

	// Offered is the bets in a link that led to a craps layout. No form sends it.
	Offered games.Slip `form:"-"`
}

// TypedSlip returns the slip as it was typed, or "" if none was sent.
func (in ChipInput) TypedSlip() string { return games.TextOr(in.Bet, "") }

// Pressed reports whether the player pressed one of the layout's buttons.
func (in ChipInput) Pressed() bool { return in.Spot != "" || in.Preset != "" || in.Tool != "" }
