package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
)

// This file puts chips on a layout for a browser that has JavaScript off. static/js/4-chips.js follows the same rule,
// with the same limits, and web/e2e/tests/chips.spec.js holds both to one table of cases.

// maxStakeOnOneBet is the most that any bet can hold.
const maxStakeOnOneBet = 10_000

// EditChips returns the chips on a layout after the press in the input. It returns no chips if the table has no layout,
// or if the player is not seated.
func (r *Rules) EditChips(s State, room RoomLimits, in ChipInput) PendingChips {
	adapter, hasLayout := r.adapter.(chipLayout)
	if !hasLayout || !s.Seated() {
		return PendingChips{}
	}
	chips := adapter.startingChips(r, s, in)
	chips.DefaultLimit = Limit{Unit: 1, Max: maxStakeOnOneBet}
	var unreadable error
	if games.Normalize(in.TypedSlip()) != "" {
		chips.Slip, unreadable = r.entry.ParseSlip(in.TypedSlip())
	}
	if in.Tool == "clear" {
		unreadable = nil
	}
	if unreadable != nil {
		chips.Unreadable = true
		in = ChipInput{Undo: in.Undo} // a press would replace what was typed
	}
	editor := chipEditor{rules: r, adapter: adapter, state: s, room: room, chips: &chips}
	refused := editor.pressWithUndo(in)
	unplayable := adapter.quote(r, s, &chips)
	if err := cmp.Or(unreadable, refused, r.CheckRoomLimits(room, chips.Slip), unplayable); err != nil {
		chips.Problem = err.Error()
	}
	return chips
}

// A chipEditor applies one press to the chips on a layout.
type chipEditor struct {
	rules   *Rules
	adapter chipLayout
	state   State
	room    RoomLimits
	chips   *PendingChips
}

// The form's "undo" field lists the states before the latest presses, oldest first. It is part of the page's address,
// so the oldest are dropped once it is long.
const (
	stateSeparator = "|"
	fieldSeparator = "~"
	maxUndoBytes   = 2000
)

func (e chipEditor) pressWithUndo(in ChipInput) (err error) {
	history := strings.FieldsFunc(in.Undo, func(r rune) bool { return string(r) == stateSeparator })
	before := e.save()
	if in.Tool != "undo" {
		err = e.press(in)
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
	e.chips.Undo = strings.Join(history, stateSeparator)
	return err
}

func (e chipEditor) save() string {
	c := e.chips
	fields := []string{c.Slip.String(), strings.Join(c.Down, " "), c.Keep, strconv.FormatBool(c.FromLastSpin)}
	return strings.Join(fields, fieldSeparator)
}

func (e chipEditor) restore(saved string) {
	var fields [4]string
	copy(fields[:], strings.Split(saved, fieldSeparator))
	e.chips.Slip, _ = e.rules.entry.ParseSlip(fields[0]) // an empty slip is refused, which leaves no chips
	e.chips.Down = strings.Fields(fields[1])
	e.chips.Keep = fields[2]
	e.chips.FromLastSpin = fields[3] == "true"
}

func (e chipEditor) press(in ChipInput) error {
	chips := e.chips
	spot := in.Spot
	if in.Tool == "pick" {
		spot = in.Pick
	}
	preset := slices.IndexFunc(chips.Presets, func(p Preset) bool { return p.Slip.String() == in.Preset })
	switch {
	case spot != "" && in.Chip == "down":
		return e.takeDown(spot)
	case spot != "":
		return e.putDown(spot, in.Chip)
	case preset >= 0:
		chips.Keep = chips.Presets[preset].Slip.String()
		e.topUp(chips.Presets[preset].Available)
	case in.Tool == "rebet":
		e.replaceLastSpin()
		e.topUp(chips.Rebet)
	case in.Tool == "double":
		e.replaceLastSpin()
		for _, chip := range chips.Slip {
			e.raise(chip.Bet, chip.Stake)
		}
	case in.Tool == "clear":
		chips.Slip, chips.Down, chips.Keep = nil, nil, ""
	default:
		return nil
	}
	chips.FromLastSpin = false
	return nil
}

// replaceLastSpin puts the last spin's chips down again, as far as the player can still afford them.
func (e chipEditor) replaceLastSpin() {
	if e.chips.FromLastSpin {
		last := e.chips.Slip
		e.chips.Slip = nil
		e.topUp(last)
	}
}

func (e chipEditor) limitOf(bet string) Limit {
	switch {
	case e.chips.Limits != nil:
		return e.chips.Limits[bet]
	case e.room.OutsideOnly && !slices.Contains(e.rules.OutsideBets, bet):
		return Limit{Unit: 1}
	}
	return e.chips.DefaultLimit
}

// freeTokens is how many more tokens can be put down in this round.
func (e chipEditor) freeTokens() int {
	tokens := e.state.Balance
	for _, bet := range e.chips.Down {
		tokens += e.state.Riding.On(bet)
	}
	return min(tokens, cmp.Or(e.room.MaxStake, tokens)) - e.chips.Slip.Total()
}

// raise is the one rule for adding chips. It rounds some tokens to the nearest whole number of the bet's units, and at
// least one. It then cuts them to the bet's limit and to the free tokens. It reports whether anything was added.
func (e chipEditor) raise(bet string, tokens int) bool {
	limit := e.limitOf(bet)
	held := e.chips.Slip.On(bet)
	if limit.Max == 0 || held == games.MaxOdds {
		return false
	}
	rounded := max((tokens+limit.Unit/2)/limit.Unit, 1) * limit.Unit
	added := min(rounded, limit.Max-e.state.Riding.On(bet)-held, e.freeTokens()/limit.Unit*limit.Unit)
	if added > 0 {
		e.chips.Slip = withStake(e.chips.Slip, bet, held+added)
	}
	return added > 0
}

// topUp raises each bet to its stake in a slip.
func (e chipEditor) topUp(slip games.Slip) {
	for _, chip := range slip {
		if missing := chip.Stake - e.chips.Slip.On(chip.Bet); missing > 0 {
			e.raise(chip.Bet, missing)
		}
	}
}

func (e chipEditor) putDown(bet, typedChip string) error {
	if _, listed := e.rules.bets[bet]; !listed {
		_, err := e.rules.entry.ParseSlip(bet)
		return err
	}
	tokens, err := games.Range{Field: "chip", Name: "chip", Min: 1, Max: maxStakeOnOneBet}.Parse(typedChip)
	if err != nil {
		return err
	}
	limit := e.limitOf(bet)
	if e.chips.FromLastSpin && limit.Max > 0 {
		e.chips.Slip = nil
		e.chips.FromLastSpin = false
	}
	added := e.raise(bet, tokens)
	if added {
		return nil
	}
	// To learn why nothing could be added, ask the rules and the room about one more unit.
	tried := PendingChips{Slip: withStake(e.chips.Slip, bet, e.chips.Slip.On(bet)+limit.Unit), Down: e.chips.Down}
	return cmp.Or(e.rules.CheckRoomLimits(e.room, tried.Slip), e.adapter.quote(e.rules, e.state, &tried))
}

// takeDown lifts chips that have not been played yet. Otherwise it marks a bet on the table to come down with the next
// roll, or takes that mark off again.
func (e chipEditor) takeDown(bet string) error {
	chips := e.chips
	switch {
	case chips.Slip.On(bet) != 0:
		chips.Slip = slices.DeleteFunc(slices.Clone(chips.Slip), func(chip games.Chip) bool { return chip.Bet == bet })
		chips.FromLastSpin = false
	case slices.Contains(chips.Down, bet):
		chips.Down = slices.DeleteFunc(chips.Down, func(down string) bool { return down == bet })
	case slices.Contains(chips.Committed, bet):
		return games.Refuse("down", "That bet has a point, so it must stay until it wins or loses.")
	case e.state.Riding.On(bet) > 0:
		chips.Down = append(chips.Down, bet)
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
