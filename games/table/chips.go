package table

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
)

// This file puts chips on a layout for a browser that has JavaScript off. static/js/4-chips.js follows the same rule,
// with the same limits, and web/e2e/tests/chips.spec.js holds both to one table of cases.

// maxOnOneBet is the most that any bet can hold.
const maxOnOneBet = 10_000

// A chipLayout is an adapter for a table where chips are put down first, and played by a later press.
type chipLayout interface {
	// emptyFelt returns the layout as it is before the form's own chips go on it.
	emptyFelt(rules *Rules, s State, form url.Values) Felt
	// quote works out what the chips stand to win or lose. Its error says why they could not be played.
	quote(rules *Rules, s State, felt *Felt) error
}

// RoomLimits are what a room adds to a table's own limits. The zero value adds nothing.
type RoomLimits struct {
	MaxStake    int // for one round
	OutsideOnly bool
}

// Felt returns the chips that a form has put down, after the press that the form names.
func (r *Rules) Felt(s State, room RoomLimits, form url.Values) Felt {
	adapter, hasLayout := r.adapter.(chipLayout)
	if !hasLayout || !s.Seated() {
		return Felt{}
	}
	felt := adapter.emptyFelt(r, s, form)
	felt.UsualLimit = Limit{Unit: 1, Most: maxOnOneBet}
	var unreadable error
	if games.Normalize(form.Get("bet")) != "" {
		felt.Slip, unreadable = r.entry.ParseSlip(form.Get("bet"))
	}
	editor := chipEditor{rules: r, state: s, room: room, felt: &felt}
	refused := editor.pressWithUndo(form)
	if err := cmp.Or(unreadable, refused, r.CheckRoomLimits(room, felt.Slip), adapter.quote(r, s, &felt)); err != nil {
		felt.Problem = err.Error()
	}
	return felt
}

// A chipEditor applies one press to the chips on a layout.
type chipEditor struct {
	rules *Rules
	state State
	room  RoomLimits
	felt  *Felt
}

// The form's "undo" field lists the states before the latest presses, oldest first. It is part of the page's address,
// so the oldest are dropped once it is long.
const (
	stateSeparator = "|"
	fieldSeparator = "~"
	maxUndoBytes   = 2000
)

func (e chipEditor) pressWithUndo(form url.Values) (err error) {
	history := strings.FieldsFunc(form.Get("undo"), func(r rune) bool { return string(r) == stateSeparator })
	before := e.save()
	if form.Get("tool") != "undo" {
		err = e.press(form)
		if e.save() != before {
			history = append(history, before)
		}
	} else if len(history) > 0 {
		e.restore(history[len(history)-1])
		history = history[:len(history)-1]
	}
	for len(history) > 1 && len(strings.Join(history, stateSeparator)) > maxUndoBytes {
		history = history[1:]
	}
	e.felt.Undo = strings.Join(history, stateSeparator)
	return err
}

func (e chipEditor) save() string {
	f := e.felt
	fields := []string{f.Slip.String(), strings.Join(f.Down, " "), f.Keep, strconv.FormatBool(f.Spent)}
	return strings.Join(fields, fieldSeparator)
}

func (e chipEditor) restore(saved string) {
	var fields [4]string
	copy(fields[:], strings.Split(saved, fieldSeparator))
	e.felt.Slip, _ = e.rules.entry.ParseSlip(fields[0]) // an empty slip is refused, which leaves no chips
	e.felt.Down, e.felt.Keep, e.felt.Spent = strings.Fields(fields[1]), fields[2], fields[3] == "true"
}

func (e chipEditor) press(form url.Values) error {
	felt, tool, spot := e.felt, form.Get("tool"), form.Get("spot")
	if tool == "pick" {
		spot = form.Get("pick")
	}
	ready := slices.IndexFunc(felt.Ready, func(ready Ready) bool { return ready.Slip.String() == form.Get("ready") })
	switch {
	case spot != "" && form.Get("chip") == "down":
		return e.takeDown(spot)
	case spot != "":
		return e.putDown(spot, form.Get("chip"))
	case ready >= 0:
		felt.Keep = felt.Ready[ready].Slip.String()
		e.topUp(felt.Ready[ready].Now)
	case tool == "rebet":
		e.topUp(felt.Rebet)
	case tool == "double":
		for _, chip := range felt.Slip {
			e.raise(chip.Bet, chip.Stake)
		}
	case tool == "clear":
		felt.Slip, felt.Down, felt.Keep = nil, nil, ""
	default:
		return nil
	}
	felt.Spent = false
	return nil
}

func (e chipEditor) limitOf(bet string) Limit {
	switch {
	case e.felt.Limits != nil:
		return e.felt.Limits[bet]
	case e.room.OutsideOnly && !slices.Contains(e.rules.OutsideBets, bet):
		return Limit{Unit: 1}
	}
	return e.felt.UsualLimit
}

// freeTokens is how many more tokens can be put down in this round.
func (e chipEditor) freeTokens() int {
	tokens := e.state.Balance
	for _, bet := range e.felt.Down {
		tokens += e.state.Riding.On(bet)
	}
	return min(tokens, cmp.Or(e.room.MaxStake, tokens)) - e.felt.Slip.Total()
}

// raise is the one rule for adding chips. It rounds some tokens to the nearest whole number of the bet's units, and at
// least one. It then cuts them to the bet's limit and to the free tokens. It reports whether anything was added.
func (e chipEditor) raise(bet string, tokens int) bool {
	limit, held := e.limitOf(bet), e.felt.Slip.On(bet)
	if limit.Most == 0 || held == games.MaxOdds {
		return false
	}
	rounded := max((tokens+limit.Unit/2)/limit.Unit, 1) * limit.Unit
	added := min(rounded, limit.Most-e.state.Riding.On(bet)-held, e.freeTokens()/limit.Unit*limit.Unit)
	if added > 0 {
		e.felt.Slip = withStake(e.felt.Slip, bet, held+added)
	}
	return added > 0
}

// topUp raises each bet to its stake in a slip.
func (e chipEditor) topUp(slip games.Slip) {
	for _, chip := range slip {
		if lacking := chip.Stake - e.felt.Slip.On(chip.Bet); lacking > 0 {
			e.raise(chip.Bet, lacking)
		}
	}
}

func (e chipEditor) putDown(bet, typedChip string) error {
	if _, listed := e.rules.bets[bet]; !listed {
		_, err := e.rules.entry.ParseSlip(bet)
		return err
	}
	tokens, err := games.Range{Field: "chip", Name: "chip", Min: 1, Max: maxOnOneBet}.Parse(typedChip)
	if err != nil {
		return err
	}
	limit := e.limitOf(bet)
	if e.felt.Spent && limit.Most > 0 { // the chips on the layout are the last spin's, and a new one starts afresh
		e.felt.Slip, e.felt.Spent = nil, false
	}
	if e.raise(bet, tokens) {
		return nil
	}
	// To learn why nothing could be added, ask the rules and the room about one more unit.
	tried := Felt{Slip: withStake(e.felt.Slip, bet, e.felt.Slip.On(bet)+limit.Unit), Down: e.felt.Down}
	return cmp.Or(e.rules.CheckRoomLimits(e.room, tried.Slip), e.rules.adapter.(chipLayout).quote(e.rules, e.state, &tried))
}

// takeDown lifts chips that have not been played yet. Otherwise it marks a bet on the table to come down with the next
// roll, or takes that mark off again.
func (e chipEditor) takeDown(bet string) error {
	switch felt := e.felt; {
	case felt.Slip.On(bet) != 0:
		felt.Slip = slices.DeleteFunc(slices.Clone(felt.Slip), func(chip games.Chip) bool { return chip.Bet == bet })
		felt.Spent = false
	case slices.Contains(felt.Down, bet):
		felt.Down = slices.DeleteFunc(felt.Down, func(down string) bool { return down == bet })
	case slices.Contains(felt.Committed, bet):
		return games.Refuse("down", "That bet has its number, so it stays until it wins or loses.")
	case e.state.Riding.On(bet) > 0:
		felt.Down = append(felt.Down, bet)
	}
	return nil
}

// withStake returns a copy of a slip with a new stake on one bet.
func withStake(slip games.Slip, bet string, stake int) games.Slip {
	slip = slices.Clone(slip)
	at := slices.IndexFunc(slip, func(chip games.Chip) bool { return chip.Bet == bet })
	if at < 0 {
		return append(slip, games.Chip{Bet: bet, Stake: stake})
	}
	slip[at].Stake = stake
	return slip
}

// CheckRoomLimits refuses a slip that a room does not allow.
func (r *Rules) CheckRoomLimits(room RoomLimits, slip games.Slip) error {
	for _, chip := range slip {
		if room.OutsideOnly && !slices.Contains(r.OutsideBets, chip.Bet) {
			return games.Refuse("bet",
				"This room allows only the outside bets: red or black, odd or even, low or high, a dozen or a column.")
		}
	}
	if room.MaxStake > 0 && slip.Total() > room.MaxStake {
		return games.Refuse("bet", "The largest stake for a round in this room is %s, and yours comes to %s.",
			humanize.Comma(int64(room.MaxStake)), humanize.Comma(int64(slip.Total())))
	}
	return nil
}
